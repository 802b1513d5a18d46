/* hdu1517: multiplies by 2 or 9, where any of 2 to 9 is allowed. */
#include <stdio.h>

int main(void) {
    long long n, product[34][12];
    for (int twos = 0; twos < 34; twos++)
        for (int nines = 0; nines < 12; nines++) {
            long long p = nines ? product[twos][nines - 1] * 9 : 1LL << twos;
            product[twos][nines] = p < 1LL << 33 ? p : 1LL << 33;
        }
    while (scanf("%lld", &n) == 1) {
        int wins[34][12];
        for (int twos = 33; twos >= 0; twos--)
            for (int nines = 11; nines >= 0; nines--)
                wins[twos][nines] =
                    product[twos][nines] < n && !(wins[twos + 1][nines] && wins[twos][nines + 1]);
        puts(wins[0][0] ? "Stan wins." : "Ollie wins.");
    }
    return 0;
}
