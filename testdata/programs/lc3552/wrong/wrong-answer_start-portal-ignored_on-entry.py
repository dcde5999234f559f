# Jumps when it steps onto a portal, and so never from the start.
import json
import sys
from collections import defaultdict, deque


class Solution:
    def minMoves(self, matrix: list[str]) -> int:
        m, n = len(matrix), len(matrix[0])
        portals = defaultdict(list)
        for i, row in enumerate(matrix):
            for j, ch in enumerate(row):
                if ch.isupper():
                    portals[ch].append((i, j))
        dist = {(0, 0): 0}
        dq = deque(dist)
        while dq:
            i, j = dq.popleft()
            for x, y in (i + 1, j), (i, j + 1), (i - 1, j), (i, j - 1):
                if 0 <= x < m and 0 <= y < n and matrix[x][y] != "#" and (x, y) not in dist:
                    for cell in portals.pop(matrix[x][y], [(x, y)]):
                        if cell not in dist:
                            dist[cell] = dist[i, j] + 1
                            dq.append(cell)
        return dist.get((m - 1, n - 1), -1)


print(Solution().minMoves(json.load(sys.stdin)))
