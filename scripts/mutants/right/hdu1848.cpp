#include <cstring>
#include <iostream>
using namespace std;

const int MOST = 1000, TAKES = 15;
int takes[TAKES];
int grundy[MOST + 1];
bool seen[TAKES + 1];

int main() {
    takes[0] = 1;
    takes[1] = 2;
    for (int i = 2; i < TAKES; i++) takes[i] = takes[i - 1] + takes[i - 2];
    for (int heap = 1; heap <= MOST; heap++) {
        memset(seen, 0, sizeof seen);
        for (int i = 0; i < TAKES && takes[i] <= heap; i++) seen[grundy[heap - takes[i]]] = true;
        while (seen[grundy[heap]]) grundy[heap]++;
    }
    int a, b, c;
    while (cin >> a >> b >> c && a > 0)
        cout << ((grundy[a] ^ grundy[b] ^ grundy[c]) == 0 ? "Nacci" : "Fibo") << "\n";
}
