#include <iostream>
#include <vector>
using namespace std;

const int MOST = 100000;
vector<int> links[MOST + 1];

int value(int node, int parent) {
    int sum = 0;
    for (int next : links[node])
        if (next != parent) sum ^= value(next, node) + 1;
    return sum;
}

int main() {
    ios::sync_with_stdio(false);
    int cases;
    cin >> cases;
    for (int done = 0; done < cases; done++) {
        int nodes;
        cin >> nodes;
        for (int node = 1; node <= nodes; node++) links[node].clear();
        for (int edge = 1; edge < nodes; edge++) {
            int a, b;
            cin >> a >> b;
            links[a].push_back(b);
            links[b].push_back(a);
        }
        cout << (value(1, 0) == 0 ? "Bob" : "Alice") << "\n";
    }
}
