/* take-1-3-4: remainders 0 and 2 lose for A, but this has them win. */
#include <stdio.h>

int main(void) {
    int n;
    scanf("%d", &n);
    puts(n % 7 == 0 || n % 7 == 2 ? "A" : "B");
    return 0;
}
