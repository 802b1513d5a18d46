#include <stdio.h>
int count[1000], targets[1000][1000], known[1000];
int value(int node) {
    if (known[node]) return known[node] - 1;
    int wins = 0;
    for (int i = 0; i < count[node]; i++) wins |= !value(targets[node][i]);
    known[node] = wins + 1;
    return wins;
}
int main(void) {
    int nodes, tokens, node;
    while (scanf("%d", &nodes) == 1) {
        for (node = 0; node < nodes; node++) {
            known[node] = 0;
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
