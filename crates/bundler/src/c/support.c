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
#ifdef __GNUC__
#define RARE static __attribute__((noinline, cold))
#else
#define RARE static
#endif

/* A trap. */
static void T(void) {
  fputs("panic, overflow (usize has 32 bits here), or out of memory\n", stderr);
  exit(101);
}

/* The program's memory has Z bytes. A page of it is allocated only while it holds more than zeros,
   so that a judge who limits address space counts no more than is used. */
#define PAGE 4096u
static unsigned char *Pages[Z / PAGE], *Spare, Zeros[PAGE];
static void Check(U a, U n) { if (n > Z || a > Z - n) T(); }
static U Piece(U a, U n) { return n < PAGE - a % PAGE ? n : PAGE - a % PAGE; }
static unsigned char *Peek(U a) { return (Pages[a / PAGE] ? Pages[a / PAGE] : Zeros) + a % PAGE; }
static unsigned char *Poke(U a) {
  unsigned char *p = Pages[a / PAGE];
  if (!p) {
    if ((p = Spare) != 0) memcpy(&Spare, p, sizeof p);
    else if (!(p = (unsigned char *)malloc(PAGE))) T();
    Pages[a / PAGE] = (unsigned char *)memset(p, 0, PAGE);
  }
  return p + a % PAGE;
}

/* Loads and stores are checked. They go byte by byte unless the value is on one page, and the
   machine has the same byte order. */
RARE W Load(U a, U n) { W v = 0; for (Check(a, n); n--;) v = v << 8 | *Peek(a + n); return v; }
RARE void Store(U a, U n, W v) { for (Check(a, n); n--; v >>= 8) *Poke(a++) = (unsigned char)v; }
static const U One = 1;
#define WHOLE(n) (*(const char *)&One && a < Z && a % PAGE <= PAGE - n && Pages[a / PAGE])
#define ACCESS(n, Word, Exact) \
  SMALL Word L##n(U a) { \
    Exact v; \
    if (!WHOLE(n)) return (Word)Load(a, n); \
    memcpy(&v, Pages[a / PAGE] + a % PAGE, n); \
    return v; \
  } \
  SMALL void S##n(U a, Word v) { \
    if (WHOLE(n)) memcpy(Pages[a / PAGE] + a % PAGE, &v, n); else Store(a, n, v); \
  }
ACCESS(1, U, unsigned char)
ACCESS(2, U, unsigned short)
ACCESS(4, U, U)
ACCESS(8, W, W)

static void Copy(U to, U from, U n) {
  U k, skip;
  for (Check(to, n), Check(from, n); n; n -= k) {
    /* Upward it starts from the end, where the two may overlap. */
    k = to > from ? Piece(0 - to - n, Piece(0 - from - n, n)) : Piece(to, Piece(from, n));
    skip = to > from ? n - k : 0;
    if (Pages[(to + skip) / PAGE] || Pages[(from + skip) / PAGE])
      memmove(Poke(to + skip), Peek(from + skip), k);
    if (to <= from) to += k, from += k;
  }
}
static void Fill(U to, U byte, U n) {
  U k;
  for (Check(to, n), byte &= 255; n; to += k, n -= k) {
    unsigned char *p = Pages[to / PAGE];
    k = Piece(to, n);
    if (byte || (p && k < PAGE)) memset(Poke(to), byte, k);
    else if (p) memcpy(p, &Spare, sizeof p), Spare = p, Pages[to / PAGE] = 0;
  }
}
static void D(U to, U n, const char *bytes) {
  U k;
  for (Check(to, n); n; to += k, bytes += k, n -= k) k = Piece(to, n), memcpy(Poke(to), bytes, k);
}
static void Repeat(U to, U n, U period) { for (; n--; to++) S1(to, L1(to - period)); }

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
  U k;
  for (Check(a, n); n; a += k, n -= k)
    if (k = Piece(a, n), fwrite(Peek(a), 1, k, stream == 1 ? stdout : stderr) < k) exit(1);
}
static void Exit(U code) { exit(fflush(stdout) ? 1 : (I)code); }

/* Standard C cannot tell whether a read will wait. So lines are read one by one, for whoever waits
   for each answer, until so many have come without a flush that speed matters more. */
static U Lines;
static void Flush(void) { if (fflush(stdout)) exit(1); Lines = 0; }
static U Read(U a) {
  static char bytes[65536 + 2];
  static U used = sizeof bytes;
  U n = 0;
  if (fflush(stdout)) exit(1);
  if (++Lines > 10000) n = (U)fread(bytes, 1, 65536, stdin), used = sizeof bytes;
  else if (fgets((char *)memset(bytes, '\n', used), 65536, stdin)) {
    /* A line may hold zeros. The first line end is its own if a zero follows, or else filling. */
    n = (U)((char *)memchr(bytes, '\n', sizeof bytes) - bytes);
    n = bytes[n + 1] ? n - 1 : n + 1;
    used = n + 1;
  }
  if (ferror(stdin)) exit(1);
  D(a, n, bytes);
  return n;
}
