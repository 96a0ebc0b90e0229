/* A wrong solution to dictator: it keeps the values in 16 bits. */
#include <stdio.h>

static unsigned short camp[200000];

int main(void) {
    int n, value;
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < n && scanf("%d", &value) == 1; i++) camp[i] = (unsigned short)value;
    while (n > 0) {
        int sent = 0, last = -1;
        for (int i = 0; i < n; i++) {
            if (camp[i] > last) printf("%d ", last = camp[i]);
            else camp[sent++] = camp[i];
        }
        putchar('\n');
        n = sent;
    }
    return 0;
}
