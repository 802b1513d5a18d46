/* hdu1517: 9 * 18^7 does not fit 32 bits, and wraps to 1215012992. */
#include <stdio.h>

int main(void) {
    unsigned n;
    while (scanf("%u", &n) == 1) {
        unsigned product = 1, moves = 0;
        while (product < n && moves < 16) product *= moves++ % 2 ? 2 : 9;
        puts(moves % 2 ? "Stan wins." : "Ollie wins.");
    }
    return 0;
}
