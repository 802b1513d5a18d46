/* hdu1517: the table of ranges ends at 18^7. */
#include <stdio.h>

int main(void) {
    long long n, last[14] = {9};
    for (int i = 1; i < 14; i++) last[i] = last[i - 1] * (i % 2 ? 2 : 9);
    while (scanf("%lld", &n) == 1) {
        int i = 0;
        while (i < 13 && last[i] < n) i++;
        puts(i % 2 ? "Ollie wins." : "Stan wins.");
    }
    return 0;
}
