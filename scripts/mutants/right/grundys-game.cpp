#include <cstring>
#include <iostream>
using namespace std;

const int LAST = 1222, MOST = 100000;
int grundy[LAST + 1];
int heaps[MOST];
bool seen[LAST + 1];

int main() {
    for (int heap = 3; heap <= LAST; heap++) {
        memset(seen, 0, sizeof seen);
        for (int part = 1; 2 * part < heap; part++) seen[grundy[part] ^ grundy[heap - part]] = true;
        while (seen[grundy[heap]]) grundy[heap]++;
    }
    int cases;
    cin >> cases;
    for (int i = 0; i < cases; i++) cin >> heaps[i];
    for (int i = 0; i < cases; i++)
        cout << (heaps[i] > LAST || grundy[heaps[i]] > 0 ? "first" : "second") << "\n";
}
