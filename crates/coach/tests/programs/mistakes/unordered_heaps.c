/* wythoff-game: takes the first heap to be the smaller. */
#include <stdio.h>

int main(void) {
    long long a, b;
    scanf("%lld %lld", &a, &b);
    puts((long long)((b - a) * 1.6180339887498949) == a ? "B" : "A");
    return 0;
}
