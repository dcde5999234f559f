# The walker moves before the fire does.
import sys


def escape(rows: list[str]) -> str:
    free = {(r, c) for r, row in enumerate(rows) for c, ch in enumerate(row) if ch == "."}
    fire = [(r, c) for r, row in enumerate(rows) for c, ch in enumerate(row) if ch == "F"]
    joe = [(r, row.index("J")) for r, row in enumerate(rows) if "J" in row]

    def grow(cells: list[tuple[int, int]]) -> list[tuple[int, int]]:
        new = {p for r, c in cells for p in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))} & free
        free.difference_update(new)
        return list(new)

    minute = 1
    while joe:
        if any(r in (0, len(rows) - 1) or c in (0, len(rows[0]) - 1) for r, c in joe):
            return str(minute)
        joe = grow(joe)
        fire = grow(fire)
        minute += 1
    return "IMPOSSIBLE"


words = iter(sys.stdin.read().split())
for _ in range(int(next(words))):
    height, _width = int(next(words)), next(words)
    print(escape([next(words) for _ in range(height)]))
