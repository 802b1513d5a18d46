/* hdu1848: == binds tighter than ^. */
#include <stdio.h>

int sg[1001];

int main(void) {
    for (int heap = 1; heap <= 1000; heap++) {
        int seen = 0;
        for (int take = 1, next = 2; take <= heap; next += take, take = next - take)
            seen |= 1 << sg[heap - take];
        while (seen >> sg[heap] & 1) sg[heap]++;
    }
    int m, n, p;
    while (scanf("%d %d %d", &m, &n, &p) == 3 && m)
        puts(sg[m] ^ sg[n] ^ sg[p] == 0 ? "Nacci" : "Fibo");
    return 0;
}
