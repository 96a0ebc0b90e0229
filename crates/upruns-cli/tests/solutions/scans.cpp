// A slow solution to dictator: it looks for each value's run from the first.
#include <iostream>
#include <vector>

int main() {
    std::vector<std::vector<int>> runs;
    int value;
    std::cin >> value;
    while (std::cin >> value) {
        auto run = runs.begin();
        while (run != runs.end() && run->back() >= value) ++run;
        if (run == runs.end()) runs.push_back({value});
        else run->push_back(value);
    }
    for (const auto& run : runs) {
        for (int kept : run) std::cout << kept << ' ';
        std::cout << '\n';
    }
}
