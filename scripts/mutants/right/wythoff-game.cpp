#include <iostream>
#include <utility>
using namespace std;

// Whether large / small is at least the golden ratio.
bool is_above(__int128 small, __int128 large) {
    return large * large >= large * small + small * small;
}

int main() {
    long long small;
    long long large;
    while (cin >> small >> large) {
        if (small > large) swap(small, large);
        bool loses = is_above(small, large) && !is_above(small + 1, large + 1);
        cout << (loses ? "B" : "A") << "\n";
    }
}
