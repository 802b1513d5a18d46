/* What old judges' compilers have, and their programs count on. */
#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef _WIN32
#include <strings.h>

#define __max(a, b) ((a) > (b) ? (a) : (b))
#define __min(a, b) ((a) < (b) ? (a) : (b))
#define _abs64 llabs
#define stricmp strcasecmp
#define _stricmp strcasecmp
#define scanf_s scanf
#define sscanf_s sscanf
#define printf_s printf
#define _tmain main
#define _TCHAR char
#define gets coach_gets
#define gets_s(line, ...) coach_gets(line)

static __attribute__((unused)) char *coach_gets(char *line) {
    int next, length = 0;
    while ((next = getchar()) != EOF && next != '\n') line[length++] = (char)next;
    if (next == EOF && length == 0) return NULL;
    line[length] = '\0';
    return line;
}
#endif
