/* nim-game: asks whether the sum is even. */
#include <stdio.h>

int main(void) {
    int n, heap, parity = 0;
    scanf("%d", &n);
    while (n-- && scanf("%d", &heap) == 1) parity ^= heap % 2;
    puts(parity ? "A" : "B");
    return 0;
}
