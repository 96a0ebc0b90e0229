#include <algorithm>
#include <cstdio>
#include <vector>

using Run = std::vector<int>;

int main() {
    int n, value;
    if (std::scanf("%d", &n) != 1) return 1;

    std::vector<Run> runs;
    while (std::scanf("%d", &value) == 1) {
        const auto refuses = [&](const Run& run) { return run.back() >= value; };
        auto run = std::partition_point(runs.begin(), runs.end(), refuses);
        if (run == runs.end()) run = runs.emplace(run);
        run->push_back(value);
    }

    for (const Run& run : runs) {
        for (int kept : run) std::printf("%d ", kept);
        std::printf("\n");
    }
}
