/* wythoff-game: phi has six decimal places. */
#include <stdio.h>

int main(void) {
    long long a, b;
    scanf("%lld %lld", &a, &b);
    long long small = a < b ? a : b, gap = a < b ? b - a : a - b;
    puts((long long)(gap * 1.618033) == small ? "B" : "A");
    return 0;
}
