/* hdu1846: only a win in one move is seen. */
#include <stdio.h>

int main(void) {
    int cases, n, m;
    scanf("%d", &cases);
    while (cases-- && scanf("%d %d", &n, &m) == 2) puts(n <= m ? "first" : "second");
    return 0;
}
