/* Helpers that GCC's library has. libc++ lacks them, or refuses signed numbers. */
#include <climits>
#ifdef _LIBCPP_VERSION
#include <algorithm>
#include <numeric>

namespace std {
template <class Number> Number coach_gcd(Number a, Number b) { return b ? coach_gcd<Number>(b, a % b) : a; }
template <class Number> int __lg(Number number) { return 63 - __builtin_clzll(number); }
}
#define __gcd coach_gcd
#endif
