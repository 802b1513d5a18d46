/* fibonacci-game: f[i + 1] stands for f[i - 2]. */
#include <stdio.h>

int f[50] = {1, 2};

int main(void) {
    int n, loses = 0;
    scanf("%d", &n);
    for (int i = 2; i < 44; i++) f[i] = f[i - 1] + f[i + 1];
    for (int i = 0; i < 44; i++) loses |= f[i] == n;
    puts(loses ? "B" : "A");
    return 0;
}
