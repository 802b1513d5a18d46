#include <iostream>
using namespace std;

const int MOST = 1000;
bool wins[MOST + 1];

int main() {
    for (int heap = 1; heap <= MOST; heap++)
        for (int take = 1; take <= heap; take *= 2)
            if (!wins[heap - take]) wins[heap] = true;
    int cards;
    while (cin >> cards) cout << (wins[cards] ? "Kiki" : "Cici") << "\n";
}
