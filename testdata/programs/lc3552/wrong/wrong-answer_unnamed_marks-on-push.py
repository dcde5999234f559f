# A cell that is queued by a step is never improved by a free jump.
import json
from collections import deque

matrix: list[str] = json.loads(input())
cells = {(r, c): ch for r, row in enumerate(matrix) for c, ch in enumerate(row) if ch != "#"}
seen, spent = {(0, 0)}, {"."}
queue = deque([(0, 0, 0)])
while queue:
    r, c, moves = queue.popleft()
    if (r, c) == (len(matrix) - 1, len(matrix[0]) - 1):
        print(moves)
        break
    if cells[r, c] not in spent:
        spent.add(cells[r, c])
        for place, ch in cells.items():
            if ch == cells[r, c] and place not in seen:
                seen.add(place)
                queue.appendleft((*place, moves))
    for place in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
        if place in cells and place not in seen:
            seen.add(place)
            queue.append((*place, moves + 1))
else:
    print(-1)
