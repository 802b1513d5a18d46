/* bash-game: divides by k, not by k + 1. */
#include <stdio.h>

int main(void) {
    int n, k;
    scanf("%d %d", &n, &k);
    puts(n % k ? "A" : "B");
    return 0;
}
