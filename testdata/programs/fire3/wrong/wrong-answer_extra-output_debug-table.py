# The lines that print the fire's table were left in.
from collections import deque

R, C = map(int, input().split())
maze = [input() for _ in range(R)]


def times(symbol: str) -> list[list[float]]:
    table = [[0 if ch == symbol else float("inf") for ch in row] for row in maze]
    queue = deque((i, j) for i in range(R) for j in range(C) if maze[i][j] == symbol)
    while queue:
        i, j = queue.popleft()
        for y, x in (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1):
            if 0 <= y < R and 0 <= x < C and maze[y][x] != "#" and table[y][x] > table[i][j] + 1:
                table[y][x] = table[i][j] + 1
                queue.append((y, x))
    return table


fire, joe = times("F"), times("J")
for line in fire:
    print(*line)
edge = [(i, j) for i in range(R) for j in range(C) if i in (0, R - 1) or j in (0, C - 1)]
print(min((joe[i][j] + 1 for i, j in edge if joe[i][j] < fire[i][j]), default="IMPOSSIBLE"))
