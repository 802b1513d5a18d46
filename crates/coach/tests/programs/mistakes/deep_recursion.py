import sys


def value(node: int, parent: int) -> int:
    total = 0
    for child in neighbours[node]:
        if child != parent:
            total ^= value(child, node) + 1
    return total


numbers = iter(map(int, sys.stdin.read().split()))
for _ in range(next(numbers)):
    nodes = next(numbers)
    neighbours: list[list[int]] = [[] for _ in range(nodes + 1)]
    for _ in range(nodes - 1):
        a, b = next(numbers), next(numbers)
        neighbours[a].append(b)
        neighbours[b].append(a)
    print("Alice" if value(1, 0) else "Bob")
