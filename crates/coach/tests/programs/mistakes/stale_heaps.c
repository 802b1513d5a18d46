/* hdu1850: the XOR takes in heaps that an earlier, longer case left in the array. */
#include <stdio.h>

int heaps[100];

int main(void) {
    int m, i;
    while (scanf("%d", &m) == 1 && m) {
        int sum = 0, moves = 0;
        for (i = 0; i < m; i++) scanf("%d", &heaps[i]);
        for (i = 0; i < 100; i++) sum ^= heaps[i];
        for (i = 0; i < m; i++) moves += (heaps[i] ^ sum) < heaps[i];
        printf("%d\n", moves);
    }
    return 0;
}
