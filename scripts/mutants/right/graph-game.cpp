#include <cstring>
#include <iostream>
#include <vector>
using namespace std;

const int MOST = 1000;
vector<int> targets[MOST];
int known[MOST];

int grundy(int node) {
    if (known[node] >= 0) return known[node];
    vector<bool> seen(MOST + 1);
    for (int next : targets[node]) seen[grundy(next)] = true;
    int value = 0;
    while (seen[value]) value++;
    return known[node] = value;
}

int main() {
    ios::sync_with_stdio(false);
    int nodes, count;
    while (cin >> nodes) {
        memset(known, -1, sizeof known);
        for (int node = 0; node < nodes; node++) {
            targets[node].clear();
            cin >> count;
            for (int i = 0, next; i < count; i++) cin >> next, targets[node].push_back(next);
        }
        while (cin >> count && count > 0) {
            int sum = 0;
            for (int i = 0, token; i < count; i++) cin >> token, sum ^= grundy(token);
            cout << (sum == 0 ? "LOSE" : "WIN") << "\n";
        }
    }
}
