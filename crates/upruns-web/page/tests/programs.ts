// The programs that several files of tests use.

/** A right solution of `meow`. */
export const PYTHON_QUEUE = `n = int(input())
times = [0, *map(int, input().split()), 0]
queue = []
for cat in sorted(range(1, n + 1), key=times.__getitem__):
    step = 1 if times[cat + 1] > times[cat - 1] else -1
    latest = 0
    while times[cat] > latest:
        latest = times[cat]
        times[cat] = 0
        queue.append(latest)
        cat += step
print(" ".join(map(str, queue)))
`;

/** The same in C++. */
export const CPP_QUEUE = `#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> times(n + 2), cats(n);
    for (int cat = 1; cat <= n; cat++) {
        cin >> times[cat];
        cats[times[cat] - 1] = cat;
    }
    for (int cat : cats) {
        int step = times[cat + 1] > times[cat - 1] ? 1 : -1;
        for (int latest = 0; times[cat] > latest; cat += step) {
            latest = exchange(times[cat], 0);
            cout << latest << ' ';
        }
    }
    cout << endl;
}
`;

/** The same in C. */
export const C_QUEUE = `#include <stdio.h>

int times[300002], cats[300000];

int main(void) {
    int n;
    scanf("%d", &n);
    for (int cat = 1; cat <= n; cat++) {
        scanf("%d", &times[cat]);
        cats[times[cat] - 1] = cat;
    }
    for (int i = 0; i < n; i++) {
        int cat = cats[i];
        int step = times[cat + 1] > times[cat - 1] ? 1 : -1;
        int latest = 0;
        while (times[cat] > latest) {
            latest = times[cat];
            times[cat] = 0;
            printf("%d ", latest);
            cat += step;
        }
    }
    puts("");
}
`;
