/* Calls the translated module's first function for each line of input, and prints what it gives. */
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

static jmp_buf exited;
#define exit(code) longjmp(exited, 1)
#define main translated_main
#include "module.c"
#undef main

int main(void) {
  static U function, a[2], b[2];
  static W result;
  if (!setjmp(exited)) translated_main();
  while (scanf("%u %x %x %x %x", &function, a, a + 1, b, b + 1) == 5) {
    if (setjmp(exited)) {
      puts("trap");
      continue;
    }
    result = F0(function, (W)a[0] << 32 | a[1], (W)b[0] << 32 | b[1]);
    printf("%08x %08x\n", (U)(result >> 32), (U)result);
  }
  return 0;
}
