// GCC's header of everything, which libc++ lacks. It is precompiled when the site is built.

#ifndef UPRUNS_BITS_STDCXX_H
#define UPRUNS_BITS_STDCXX_H

#include <algorithm>
#include <any>
#include <array>
#include <atomic>
#include <bit>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cerrno>
#include <cfenv>
#include <cfloat>
#include <charconv>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <clocale>
#include <cmath>
#include <compare>
#include <complex>
#include <concepts>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <cwchar>
#include <cwctype>
#include <deque>
#include <exception>
#include <forward_list>
#include <fstream>
#include <functional>
#include <initializer_list>
#include <iomanip>
#include <ios>
#include <iosfwd>
#include <iostream>
#include <istream>
#include <iterator>
#include <limits>
#include <list>
#include <locale>
#include <map>
#include <memory>
#include <mutex>
#include <new>
#include <numbers>
#include <numeric>
#include <optional>
#include <ostream>
#include <queue>
#include <random>
#include <ranges>
#include <ratio>
#include <regex>
#include <set>
#include <span>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <streambuf>
#include <string>
#include <string_view>
#include <thread>
#include <tuple>
#include <type_traits>
#include <typeinfo>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>
#include <version>

// The two helpers of GCC's library that contestants call.
namespace std {

template <class Integer>
inline _LIBCPP_CONSTEXPR_SINCE_CXX14 Integer __gcd(Integer a, Integer b) {
    return b == 0 ? a : std::__gcd<Integer>(b, a % b);
}

template <class Integer>
inline _LIBCPP_CONSTEXPR Integer __lg(Integer n) {
    return 63 - __builtin_clzll(n);
}

}  // namespace std

#endif
