// wythoff-game: phi is a double.
#include <cmath>
#include <cstdio>
#include <utility>

int main() {
    long long a, b;
    std::scanf("%lld %lld", &a, &b);
    if (a > b) std::swap(a, b);
    double phi = (1 + std::sqrt(5.0)) / 2;
    std::puts(static_cast<long long>((b - a) * phi) == a ? "B" : "A");
}
