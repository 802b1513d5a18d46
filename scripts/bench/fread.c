/* HDU 1846 with a tuned reader and writer. It checks nothing. */
#include <stdio.h>
#include <string.h>

static char input[1 << 16], output[1 << 16];
static char *next, *end;

static inline int next_byte(void) {
    if (next == end) {
        next = input;
        end = input + fread(input, 1, sizeof input, stdin);
        if (next == end) return EOF;
    }
    return *next++;
}

static inline unsigned next_number(void) {
    unsigned number = 0;
    int byte = next_byte();
    while (byte != EOF && byte < '0') byte = next_byte();
    for (; byte >= '0'; byte = next_byte()) number = number * 10 + (unsigned)(byte - '0');
    return number;
}

int main(void) {
    size_t used = 0;
    for (unsigned cases = next_number(); cases > 0; cases--) {
        unsigned stones = next_number();
        int wins = stones % (next_number() + 1) != 0;
        memcpy(output + used, wins ? "first\n" : "second\n", 7);
        used += wins ? 6 : 7;
        if (used > sizeof output - 7) {
            fwrite(output, 1, used, stdout);
            used = 0;
        }
    }
    fwrite(output, 1, used, stdout);
    return 0;
}
