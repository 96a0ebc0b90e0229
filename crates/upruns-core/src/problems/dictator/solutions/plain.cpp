// Safe Dictator Sort, in O(N log N). From Programmeringsolympiaden 2026, by Joshua Andersson.
//
// One sweep makes all the passes at once. Call what a pass keeps a run: each value joins the first
// run whose last value is smaller, or else starts a new one. The runs' last values never rise from
// one run to the next, so binary search finds that run.

#include <algorithm>
#include <iostream>
#include <vector>

using Run = std::vector<int>;

int main() {
    std::ios::sync_with_stdio(false);
    int n;
    std::cin >> n;
    std::vector<int> values(n);
    for (int& value : values) std::cin >> value;

    std::vector<Run> runs;
    for (int value : values) {
        const auto refuses = [&](const Run& run) { return run.back() >= value; };
        auto run = std::partition_point(runs.begin(), runs.end(), refuses);
        if (run == runs.end()) run = runs.emplace(run);
        run->push_back(value);
    }

    for (const Run& run : runs) {
        for (std::size_t i = 0; i < run.size(); i++) {
            std::cout << run[i] << (i + 1 < run.size() ? ' ' : '\n');
        }
    }
}
