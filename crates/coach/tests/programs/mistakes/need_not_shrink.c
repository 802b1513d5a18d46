/* hdu1850: counts a heap that would stay as it is. */
#include <stdio.h>

int main(void) {
    int m, heap[100];
    while (scanf("%d", &m) == 1 && m) {
        int sum = 0, moves = 0;
        for (int i = 0; i < m; i++) scanf("%d", &heap[i]), sum ^= heap[i];
        for (int i = 0; i < m; i++) moves += (heap[i] ^ sum) <= heap[i];
        printf("%d\n", moves);
    }
    return 0;
}
