# Ends the whole program at the first way out.
import sys

read = sys.stdin.readline
for _ in range(int(read())):
    w, h = map(int, read().split())
    area = [list(read().strip()) for _ in range(h)]
    work = [(y, x, 1) for s in "*@" for y in range(h) for x in range(w) if area[y][x] == s]
    for y, x, second in work:
        for ny, nx in [(y, x + 1), (y + 1, x), (y, x - 1), (y - 1, x)]:
            if not (0 <= ny < h and 0 <= nx < w):
                if area[y][x] == "@":
                    print(second)
                    sys.exit()
            elif area[ny][nx] == ".":
                area[ny][nx] = area[y][x]
                work.append((ny, nx, second + 1))
    print("IMPOSSIBLE")
