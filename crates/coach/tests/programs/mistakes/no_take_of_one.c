/* hdu1847: the powers of two start at 2, so only pairs of cards count. */
#include <stdio.h>

int main(void) {
    int n;
    while (scanf("%d", &n) == 1) puts(n / 2 % 3 ? "Kiki" : "Cici");
    return 0;
}
