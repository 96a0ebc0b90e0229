// Accepts only an input in the exact format and within the limits.
//
// A test group narrows the limits with the arguments max_n=K, max_value=K and valley.

#include "bounds.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <string>
#include <vector>

constexpr int VALID = 42, INVALID = 43, MISUSED = 1;

void require(bool holds, const std::string& rule) {
    if (holds) return;
    std::fprintf(stderr, "invalid input: %s\n", rule.c_str());
    std::exit(INVALID);
}

// Reads an integer from 1 to `most`, with no sign or leading zero, and the character after it.
long long read_number(const std::string& name, long long most, char after) {
    int c = std::getchar();
    require('1' <= c && c <= '9', name + " must start with a digit from 1 to 9");
    long long number = 0;
    for (; '0' <= c && c <= '9' && number <= most; c = std::getchar()) {
        number = 10 * number + (c - '0');
    }
    require(number <= most, name + " must be at most " + std::to_string(most));
    require(c == after, name + " must be followed by " + (after == ' ' ? "a space" : "a line feed"));
    return number;
}

int main(int argc, char** argv) {
    long long max_n = MAX_N, max_value = MAX_VALUE;
    bool is_valley = false;
    for (int i = 1; i < argc; i++) {
        if (std::string(argv[i]) == "valley") {
            is_valley = true;
        } else if (std::sscanf(argv[i], "max_n=%lld", &max_n) != 1 &&
                   std::sscanf(argv[i], "max_value=%lld", &max_value) != 1) {
            std::fprintf(stderr, "unknown argument: %s\n", argv[i]);
            return MISUSED;
        }
    }

    const long long n = read_number("N", std::min(max_n, MAX_N), '\n');
    const long long most = IS_PERMUTATION ? n : std::min(max_value, MAX_VALUE);
    std::vector<long long> values;
    for (long long i = 1; i <= n; i++) {
        values.push_back(read_number("value " + std::to_string(i), most, i < n ? ' ' : '\n'));
    }
    require(std::getchar() == EOF, "the file must end after its second line");

    if (is_valley) {
        const auto bottom = std::min_element(values.begin(), values.end());
        require(std::is_sorted(values.begin(), bottom, std::greater<long long>()) &&
                    std::is_sorted(bottom, values.end()),
                "the values must fall and then rise");
    }
    if (IS_PERMUTATION) {
        std::sort(values.begin(), values.end());
        require(std::adjacent_find(values.begin(), values.end()) == values.end(),
                "no value may come twice");
    }
    return VALID;
}
