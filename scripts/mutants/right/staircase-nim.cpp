#include <iostream>
using namespace std;

const int MOST = 200000;
int balls[MOST + 1];
int sum;

int main() {
    int cases;
    cin >> cases;
    for (int done = 0; done < cases; done++) {
        int stairs;
        cin >> stairs;
        sum = 0;
        for (int stair = 1; stair <= stairs; stair++) cin >> balls[stair];
        for (int stair = 2; stair <= stairs; stair += 2) sum ^= balls[stair];
        cout << (sum == 0 ? "second" : "first") << "\n";
    }
}
