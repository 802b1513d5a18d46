#include <stdio.h>
#define LAST 1000
int value[LAST + 1];
int main(void) {
    int cases, heap;
    for (heap = 1; heap <= LAST; heap++) {
        char seen[1024] = {0};
        for (int part = 1; 2 * part < heap; part++) seen[value[part] ^ value[heap - part]] = 1;
        while (seen[value[heap]]) value[heap]++;
    }
    scanf("%d", &cases);
    while (cases-- && scanf("%d", &heap) == 1) puts(heap > LAST || value[heap] ? "first" : "second");
}
