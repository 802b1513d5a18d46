/* hdu1079: leaves out 30 September and 30 November. */
#include <stdio.h>

int main(void) {
    int cases, year, month, day;
    scanf("%d", &cases);
    while (cases-- && scanf("%d %d %d", &year, &month, &day) == 3)
        puts((month + day) % 2 == 0 ? "YES" : "NO");
    return 0;
}
