#include <iostream>
using namespace std;

const int MOST = 100;
int heaps[MOST];
int sum;
int moves;

int main() {
    int count;
    while (cin >> count && count > 0) {
        sum = 0;
        moves = 0;
        for (int i = 0; i < count; i++) cin >> heaps[i], sum ^= heaps[i];
        for (int i = 0; i < count; i++) {
            int wanted = heaps[i] ^ sum;
            if (wanted < heaps[i]) moves++;
        }
        cout << moves << "\n";
    }
}
