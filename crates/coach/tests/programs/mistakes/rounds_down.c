/* hdu1517: dividing by 18 has to round up. */
#include <stdio.h>

int main(void) {
    long long n;
    while (scanf("%lld", &n) == 1) {
        while (n > 18) n /= 18;
        puts(n <= 9 ? "Stan wins." : "Ollie wins.");
    }
    return 0;
}
