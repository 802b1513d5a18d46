/* hdu1848: takes the XOR of the heaps, not of their values. */
#include <stdio.h>

int main(void) {
    int m, n, p;
    while (scanf("%d %d %d", &m, &n, &p) == 3 && m) puts(m ^ n ^ p ? "Fibo" : "Nacci");
    return 0;
}
