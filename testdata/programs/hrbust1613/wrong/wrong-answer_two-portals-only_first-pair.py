# Links the first two portals and takes the others for floor.
import heapq


def shortest(maze: list[str]) -> int | None:
    where = {(i, j): ch for i, row in enumerate(maze) for j, ch in enumerate(row) if ch != "#"}
    pair = [p for p in where if where[p] == "P"][:2]
    heap = [(0, p) for p in where if where[p] == "Z"]
    done = set()
    while heap:
        cost, (i, j) = heapq.heappop(heap)
        if (i, j) in done or (i, j) not in where:
            continue
        done.add((i, j))
        if where[i, j] == "W":
            return cost
        for p in (i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1):
            heapq.heappush(heap, (cost + 1, p))
        if (i, j) in pair:
            for p in pair:
                heapq.heappush(heap, (cost, p))
    return None


for _ in range(int(input())):
    print(shortest([input() for _ in range(int(input().split()[0]))]) or "IMPOSSIBLE")
