#include <iostream>
using namespace std;

const int MOST = 47;
int heaps[MOST];
int sum;
int large;

int main() {
    int cases;
    cin >> cases;
    for (int done = 0; done < cases; done++) {
        int count;
        cin >> count;
        sum = 0;
        large = 0;
        for (int i = 0; i < count; i++) {
            cin >> heaps[i];
            sum ^= heaps[i];
            if (heaps[i] > 1) large++;
        }
        cout << ((large > 0) == (sum != 0) ? "John" : "Brother") << "\n";
    }
}
