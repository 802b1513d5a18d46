/* hdu1849: the pieces are numbered from 1, and the array has no room for the thousandth. */
#include <assert.h>
#include <stdio.h>

#define ROOM 1000

int cells[ROOM];

int main(void) {
    int m, i;
    while (scanf("%d", &m) == 1 && m) {
        int sum = 0;
        for (i = 1; i <= m; i++) {
            assert(i < ROOM);
            scanf("%d", &cells[i]);
            sum ^= cells[i];
        }
        puts(sum ? "Rabbit Win!" : "Grass Win!");
    }
    return 0;
}
