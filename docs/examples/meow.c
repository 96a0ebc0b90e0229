/* A solution to meow that passes all three samples, and is wrong. */
#include <stdio.h>

/* A used cat's time is 0, like that of the missing cat at either end. */
static int time_of[100002], cat_at[100001];

static int take(int cat) {
    int time = time_of[cat];
    time_of[cat] = 0;
    printf("%d ", time);
    return time;
}

int main(void) {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    for (int cat = 1; cat <= n && scanf("%d", &time_of[cat]) == 1; cat++) cat_at[time_of[cat]] = cat;
    for (int time = 1; time <= n; time++) {
        int cat = cat_at[time];
        if (time_of[cat] == 0) continue;
        int step = time_of[cat + 1] > time_of[cat - 1] ? 1 : -1;
        int last = take(cat);
        if (time_of[cat + step] > last) last = take(cat += step);
    }
    putchar('\n');
    return 0;
}
