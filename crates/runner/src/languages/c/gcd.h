/* GCC's `std::__gcd`. libc++ has none, or one that refuses signed numbers. */
#include <climits>
#ifdef _LIBCPP_VERSION
#include <algorithm>
#include <numeric>

namespace std {
template <class Number> Number coach_gcd(Number a, Number b) { return b ? coach_gcd<Number>(b, a % b) : a; }
}
#define __gcd coach_gcd
#endif
