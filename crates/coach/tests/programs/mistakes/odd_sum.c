/* hdu2147: forgets the diagonal step. */
#include <stdio.h>

int main(void) {
    int n, m;
    while (scanf("%d %d", &n, &m) == 2 && n) puts((n + m) % 2 ? "Wonderful!" : "What a pity!");
    return 0;
}
