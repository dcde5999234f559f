# The water floods the den like any other cell.
from itertools import count

n, m = map(int, input().split())
forest = {complex(i, j): ch for i in range(n) for j, ch in enumerate(input()) if ch != "X"}


def around(cells: set[complex]) -> set[complex]:
    return cells | {z + d for z in cells for d in (1, -1, 1j, -1j) if z + d in forest}


water, hog, den = ({z for z in forest if forest[z] == ch} for ch in "*SD")
for minute in count(1):
    water = around(water)
    hog, before = around(hog) - water, hog
    if hog & den or hog <= before:
        print(minute if hog & den else "KAKTUS")
        break
