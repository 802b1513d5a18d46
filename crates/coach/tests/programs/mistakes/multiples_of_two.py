# hdu1847: plays "take 1 or any multiple of 2" where the rule is "any power of 2".
import sys

wins = [False]
for heap in range(1, 1001):
    wins.append(not wins[heap - 1] or not all(wins[heap % 2 : heap - 1 : 2]))
for token in sys.stdin.read().split():
    print("Kiki" if wins[int(token)] else "Cici")
