#include <stdio.h>
int main(void) {
    int cases, heap;
    scanf("%d", &cases);
    while (cases-- && scanf("%d", &heap) == 1) puts(heap > 2 && heap % 3 != 1 ? "first" : "second");
}
