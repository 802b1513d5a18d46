/* hdu1849: the XOR of one case is carried into the next. */
#include <stdio.h>

int main(void) {
    int m, cell, sum = 0;
    while (scanf("%d", &m) == 1 && m) {
        while (m-- && scanf("%d", &cell) == 1) sum ^= cell;
        puts(sum ? "Rabbit Win!" : "Grass Win!");
    }
    return 0;
}
