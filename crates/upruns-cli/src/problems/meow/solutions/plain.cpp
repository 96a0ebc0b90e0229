#include <cstdio>
#include <vector>

int main() {
    int n;
    if (std::scanf("%d", &n) != 1) return 1;

    // A cat in the queue has time 0, like the missing cat at either end of the row.
    std::vector<int> times(n + 2), cat_at(n + 1);
    for (int cat = 1; cat <= n; cat++) {
        if (std::scanf("%d", &times[cat]) != 1) return 1;
        cat_at[times[cat]] = cat;
    }

    for (int earliest = 1; earliest <= n; earliest++) {
        int cat = cat_at[earliest];
        if (times[cat] == 0) continue;
        const int step = times[cat + 1] > times[cat - 1] ? 1 : -1;
        for (int latest = 0; times[cat] > latest; cat += step) {
            latest = times[cat];
            times[cat] = 0;
            std::printf("%d ", latest);
        }
    }
    std::printf("\n");
}
