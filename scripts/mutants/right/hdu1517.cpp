#include <iostream>
using namespace std;

int main() {
    long long target;
    while (cin >> target) {
        long long product = 1;
        int turns = 0;
        while (product < target) {
            product *= turns % 2 == 0 ? 9 : 2;
            turns++;
        }
        cout << (turns % 2 == 1 ? "Stan wins." : "Ollie wins.") << "\n";
    }
}
