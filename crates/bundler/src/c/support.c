#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Words of 32 and 64 bits, unsigned and signed. */
typedef unsigned U;
typedef int I;
#ifdef _MSC_VER
#pragma comment(linker, "/STACK:67108864")
typedef unsigned __int64 W;
typedef __int64 J;
#else
typedef unsigned long long W;
typedef long long J;
#endif
typedef char IntHas32Bits[sizeof(U) == 4 ? 1 : -1];
#define K(high, low) ((W)high##u << 32 | low##u)
#define B(condition, label) if (condition) goto label;

/* Every load and store is a call, so a judge that does not optimise is asked to. */
#if defined __GNUC__ && !defined __OPTIMIZE__
#pragma GCC optimize("O2", "inline")
#endif
#if defined __GNUC__ || defined _MSC_VER
#define SMALL static __inline
#else
#define SMALL static
#endif

/* A trap. */
static void T(void) {
  fputs("panic, overflow (usize has 32 bits here), or out of memory\n", stderr);
  exit(101);
}

/* The program's memory, its size, and the pages of 64 KiB allocated for it. */
static unsigned char *M;
static U Z, Pages;

/* Loads and stores are checked, and go byte by byte: alignment and byte order do not matter. */
SMALL unsigned char *At(U a, U n) { if (a > Z - n) T(); return M + a; }
SMALL U Get(unsigned char *p) { return p[0] | (U)p[1] << 8 | (U)p[2] << 16 | (U)p[3] << 24; }
SMALL void Put(unsigned char *p, U v) { p[0] = v; p[1] = v >> 8; p[2] = v >> 16; p[3] = v >> 24; }
SMALL U L1(U a) { return *At(a, 1); }
SMALL U L2(U a) { unsigned char *p = At(a, 2); return p[0] | (U)p[1] << 8; }
SMALL U L4(U a) { return Get(At(a, 4)); }
SMALL W L8(U a) { unsigned char *p = At(a, 8); return Get(p) | (W)Get(p + 4) << 32; }
SMALL void S1(U a, U v) { *At(a, 1) = v; }
SMALL void S2(U a, U v) { unsigned char *p = At(a, 2); p[0] = v; p[1] = v >> 8; }
SMALL void S4(U a, U v) { Put(At(a, 4), v); }
SMALL void S8(U a, W v) { unsigned char *p = At(a, 8); Put(p, v); Put(p + 4, v >> 32); }
static unsigned char *Span(U a, U n) { if (n > Z) T(); return At(a, n); }
static void Copy(U to, U from, U n) { memmove(Span(to, n), Span(from, n), n); }
static void Fill(U to, U byte, U n) { memset(Span(to, n), byte & 255, n); }

/* These two set up the data. */
static void D(U to, U n, const char *bytes) { memcpy(M + to, bytes, n); }
static void Repeat(U to, U n, U period) { for (; n--; to++) M[to] = M[to - period]; }

/* Memory moves at most once, and pages that hold only zeros stay untouched. */
static U Grow(U more) {
  U old = Z >> 16, i;
  if (more > MOST_PAGES - old) return ~0u;
  if (old + more > Pages) {
    unsigned char *moved;
    Pages = old + more > FIRST_PAGES ? MOST_PAGES : FIRST_PAGES;
    moved = (unsigned char *)calloc(Pages, 65536);
    if (!moved) T();
    for (i = 0; i < Z; i++) if (M[i]) moved[i] = M[i];
    free(M);
    M = moved;
  }
  Z += more << 16;
  return old;
}

#define ARITHMETIC(U, I, N) \
  static U Div##N(U a, U b) { if (!b) T(); return a / b; } \
  static U Rem##N(U a, U b) { if (!b) T(); return a % b; } \
  static U DivS##N(U a, U b) { if (!b || (!~b && a == (U)1 << (N - 1))) T(); return (I)a / (I)b; } \
  static U RemS##N(U a, U b) { if (!b) T(); return ~b ? (I)a % (I)b : 0; } \
  static U Rol##N(U a, U n) { return a << n % N | a >> (0 - n) % N; } \
  static U Ror##N(U a, U n) { return Rol##N(a, 0 - n); } \
  static U Ones##N(U a) { \
    U all = ~(U)0; \
    a -= a >> 1 & all / 3; \
    a = (a & all / 5) + (a >> 2 & all / 5); \
    return ((a + (a >> 4)) & all / 17) * (all / 255) >> (N - 8); \
  } \
  static U Ctz##N(U a) { return Ones##N(~a & (a - 1)); } \
  static U Clz##N(U a) { int n; for (n = 1; n < N; n *= 2) a |= a >> n; return Ones##N(~a); }
ARITHMETIC(U, I, 32)
ARITHMETIC(W, J, 64)

static void Write(U stream, U a, U n) {
  if (n && fwrite(Span(a, n), 1, n, stream == 1 ? stdout : stderr) < n) exit(1);
}
static void Exit(U code) { exit(fflush(stdout) ? 1 : (I)code); }

/* Standard C cannot tell whether a read will wait. So lines are read one by one, for whoever waits
   for each answer, until so many have come without a flush that speed matters more. */
static U Lines;
static void Flush(void) { if (fflush(stdout)) exit(1); Lines = 0; }
static U Read(U a, U room) {
  unsigned char *p = Span(a, room);
  U n = 0;
  int c = 0;
  if (fflush(stdout)) exit(1);
  if (++Lines > 10000) n = (U)fread(p, 1, room, stdin);
  else while (n < room && c != '\n' && (c = getchar()) != EOF) p[n++] = (unsigned char)c;
  if (ferror(stdin)) exit(1);
  return n;
}
