/* HDU 1846 as it is usually written. */
#include <stdio.h>

int main(void) {
    int cases, stones, max_take;
    if (scanf("%d", &cases) != 1) return 1;
    while (cases-- && scanf("%d %d", &stones, &max_take) == 2)
        puts(stones % (max_take + 1) ? "first" : "second");
    return 0;
}
