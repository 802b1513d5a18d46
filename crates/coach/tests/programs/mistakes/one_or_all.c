/* hdu1849: a piece moves one cell or all the way, where it may move any distance. */
#include <stdio.h>

int main(void) {
    int m, cell;
    while (scanf("%d", &m) == 1 && m) {
        int sum = 0;
        while (m-- && scanf("%d", &cell) == 1) sum ^= cell == 0 ? 0 : 2 - cell % 2;
        puts(sum ? "Rabbit Win!" : "Grass Win!");
    }
    return 0;
}
