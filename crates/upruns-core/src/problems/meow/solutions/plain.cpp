// The Largest Queue of Cat Groups, in O(N). From Luogu P11396.
//
// The earliest cat that is not yet in the queue must come next, so it starts a group. To make the
// following time as large as possible, the group grows towards the neighbour that arrives later.
// It goes on that way while the times rise: each such cat beats the start of a new group.

#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    int n;
    std::cin >> n;

    // A cat in the queue has time 0, like the missing cat at either end of the row.
    std::vector<int> times(n + 2), cat_at(n + 1);
    for (int cat = 1; cat <= n; cat++) {
        std::cin >> times[cat];
        cat_at[times[cat]] = cat;
    }

    std::vector<int> queue;
    for (int earliest = 1; earliest <= n; earliest++) {
        int cat = cat_at[earliest];
        if (times[cat] == 0) continue;
        const int step = times[cat + 1] > times[cat - 1] ? 1 : -1;
        for (int latest = 0; times[cat] > latest; cat += step) {
            latest = times[cat];
            times[cat] = 0;
            queue.push_back(latest);
        }
    }

    for (int i = 0; i < n; i++) std::cout << queue[i] << (i + 1 < n ? ' ' : '\n');
}
