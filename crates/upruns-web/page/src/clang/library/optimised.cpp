// The parts of libc++ that contest programs spend their time in. The library comes built without
// optimisation, which makes them ten times slower than on a judge. These are linked before it, and
// so take the place of its own.

#include <algorithm>
#include <istream>
#include <ostream>
#include <sstream>
#include <string>

template class std::basic_string<char>;
template class std::basic_ios<char>;
template class std::basic_streambuf<char>;
template class std::basic_stringbuf<char>;
template class std::basic_istream<char>;
template class std::basic_ostream<char>;

#ifdef _LIBCPP_VERSION
_LIBCPP_BEGIN_NAMESPACE_STD

// `std::sort` calls this for an array of integers. With a comparison of our own, it does not.
template <class Less, class Pointer>
void __sort(Pointer first, Pointer last, Less) {
    std::sort(first, last, [](auto left, auto right) { return left < right; });
}

template void __sort<__less<int>&, int*>(int*, int*, __less<int>&);
template void __sort<__less<long long>&, long long*>(long long*, long long*, __less<long long>&);

_LIBCPP_END_NAMESPACE_STD
#endif
