#include <iostream>
using namespace std;

long long sum;

int main() {
    ios::sync_with_stdio(false);
    int cases;
    cin >> cases;
    for (int done = 0; done < cases; done++) {
        int count;
        cin >> count;
        sum = 0;
        for (int i = 0; i < count; i++) {
            long long heap;
            cin >> heap;
            if (heap % 4 == 0) sum ^= heap - 1;
            else if (heap % 4 == 3) sum ^= heap + 1;
            else sum ^= heap;
        }
        cout << (sum == 0 ? "Bob" : "Alice") << "\n";
    }
}
