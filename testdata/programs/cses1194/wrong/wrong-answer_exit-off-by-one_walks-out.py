# Takes one more step, out of the labyrinth.
from collections import deque
from typing import Optional

MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def route(n: int, m: int, grid: list[list[str]]) -> Optional[str]:
    q = deque((i, j, "") for k in "MA" for i in range(n) for j in range(m) if grid[i][j] == k)
    while q:
        i, j, so_far = q.popleft()
        for letter, (di, dj) in MOVES.items():
            if i + di in (-1, n) or j + dj in (-1, m):
                if grid[i][j] == "A":
                    return so_far + letter
            elif grid[i + di][j + dj] == ".":
                grid[i + di][j + dj] = grid[i][j]
                q.append((i + di, j + dj, so_far + letter))
    return None


height, width = map(int, input().split())
found = route(height, width, [list(input()) for _ in range(height)])
print("NO" if found is None else f"YES\n{len(found)}\n{found}")
