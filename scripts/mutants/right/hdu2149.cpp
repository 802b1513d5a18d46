#include <iostream>
using namespace std;

int main() {
    int cost, most;
    while (cin >> cost >> most) {
        if (cost <= most) {
            for (int bid = cost; bid <= most; bid++) cout << bid << (bid < most ? " " : "\n");
        } else if (cost % (most + 1) == 0) {
            cout << "none\n";
        } else {
            cout << cost % (most + 1) << "\n";
        }
    }
}
