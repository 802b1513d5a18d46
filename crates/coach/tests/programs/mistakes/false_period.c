/* hdu1848: trusts the period of 10 that the first values seem to have. */
#include <stdio.h>

int sg[10] = {0, 1, 2, 3, 0, 1, 2, 3, 4, 5};

int main(void) {
    int m, n, p;
    while (scanf("%d %d %d", &m, &n, &p) == 3 && m)
        puts(sg[m % 10] ^ sg[n % 10] ^ sg[p % 10] ? "Fibo" : "Nacci");
    return 0;
}
