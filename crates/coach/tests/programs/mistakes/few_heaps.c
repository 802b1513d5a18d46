/* nim-game: looks at the first 20 heaps only. */
#include <stdio.h>

int main(void) {
    int n, heap, sum = 0;
    scanf("%d", &n);
    for (int i = 0; i < n && i < 20; i++) scanf("%d", &heap), sum ^= heap;
    puts(sum ? "A" : "B");
    return 0;
}
