#include <cstdio>
#include <vector>
std::vector<std::vector<int>> next;
int value(int node, int parent) {
    int sum = 0;
    for (int child : next[node]) if (child != parent) sum ^= value(child, node) + 1;
    return sum;
}
int main() {
    int cases, nodes, a, b;
    scanf("%d", &cases);
    while (cases-- && scanf("%d", &nodes) == 1) {
        next.assign(nodes + 1, {});
        while (--nodes && scanf("%d %d", &a, &b) == 2) {
            next[a].push_back(b);
        }
        puts(value(1, 0) ? "Alice" : "Bob");
    }
}
