// Keeps a tree's value in one byte.
#include <cstdio>
#include <vector>
std::vector<int> links[100001];
unsigned char value(int node, int parent) {
    unsigned char sum = 0;
    for (int next : links[node]) if (next != parent) sum ^= value(next, node) + 1;
    return sum;
}
int main() {
    int count, nodes, a, b;
    for (scanf("%d", &count); count--;) {
        scanf("%d", &nodes);
        for (int node = 1; node <= nodes; node++) links[node].clear();
        while (--nodes) scanf("%d %d", &a, &b), links[a].push_back(b), links[b].push_back(a);
        puts(value(1, 0) ? "Alice" : "Bob");
    }
}
