/* HDU 3094 by the method of our solution, read with scanf. */
#include <stdio.h>

#define MOST_NODES 100000

static int degree[MOST_NODES + 1], neighbours[MOST_NODES + 1], values[MOST_NODES + 1];

int main(void) {
    int cases, nodes, a, b;
    if (scanf("%d", &cases) != 1) return 1;
    while (cases-- && scanf("%d", &nodes) == 1) {
        for (int node = 1; node <= nodes; node++) degree[node] = neighbours[node] = values[node] = 0;
        for (int edge = 1; edge < nodes && scanf("%d %d", &a, &b) == 2; edge++) {
            degree[a]++;
            degree[b]++;
            neighbours[a] ^= b;
            neighbours[b] ^= a;
        }
        for (int node = 2; node <= nodes; node++) {
            for (int leaf = node; leaf > 1 && degree[leaf] == 1; leaf = neighbours[leaf]) {
                int parent = neighbours[leaf];
                values[parent] ^= values[leaf] + 1;
                neighbours[parent] ^= leaf;
                degree[parent]--;
                degree[leaf] = 0;
            }
        }
        puts(values[1] ? "Alice" : "Bob");
    }
    return 0;
}
