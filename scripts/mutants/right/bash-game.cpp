#include <iostream>
using namespace std;

int main() {
    int stones, most;
    while (cin >> stones >> most) {
        int left = stones % (most + 1);
        cout << (left == 0 ? "B" : "A") << "\n";
    }
}
