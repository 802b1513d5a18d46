/* The textbook Grundy loop, which clears SEEN flags for each heap. Prints the values' sum. */
#include <stdio.h>
#include <string.h>

#define HEAPS 10000000
#ifndef SEEN
#define SEEN 1001
#endif

static int grundy[HEAPS];

int main(void) {
    int takes[SEEN], count = 0;
    char seen[SEEN];
    long long sum = 0;
    while (count < SEEN - 1 && scanf("%d", &takes[count]) == 1) count++;
    for (int heap = 0; heap < HEAPS; heap++) {
        int value = 0;
        memset(seen, 0, sizeof seen);
        for (int i = 0; i < count && takes[i] <= heap; i++) seen[grundy[heap - takes[i]]] = 1;
        while (seen[value]) value++;
        grundy[heap] = value;
        sum += value;
    }
    printf("%lld\n", sum);
    return 0;
}
