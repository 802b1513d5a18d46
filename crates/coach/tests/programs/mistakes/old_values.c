#include <stdio.h>
int count[1000], targets[1000][1000], known[1000];
int value(int node) {
    if (known[node]) return known[node] - 1;
    char seen[1001] = {0};
    for (int i = 0; i < count[node]; i++) seen[value(targets[node][i])] = 1;
    int mex = 0;
    while (seen[mex]) mex++;
    known[node] = mex + 1;
    return mex;
}
int main(void) {
    int nodes, tokens, node;
    while (scanf("%d", &nodes) == 1) {
        for (node = 0; node < nodes; node++) {
            scanf("%d", &count[node]);
            for (int i = 0; i < count[node]; i++) scanf("%d", &targets[node][i]);
        }
        while (scanf("%d", &tokens) == 1 && tokens) {
            int xor = 0;
            while (tokens-- && scanf("%d", &node) == 1) xor ^= value(node);
            puts(xor ? "WIN" : "LOSE");
        }
    }
}
