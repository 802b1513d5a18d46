#include <stdio.h>
int main(void) {
    int cases, count, heap;
    scanf("%d", &cases);
    while (cases-- && scanf("%d", &count) == 1) {
        int xor = 0;
        for (int i = 0; i < count && scanf("%d", &heap) == 1; i++) xor ^= heap;
        puts(xor ? "John" : "Brother");
    }
}
