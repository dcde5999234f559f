# Keeps the teleporters of all letters in one list.
H, W = map(int, input().split())
A = "".join(input() + "#" for _ in range(H)) + "#" * (W + 1)
warps = [i for i, a in enumerate(A) if a.islower()]
dist = [-1] * len(A)
todo = [A.index("S")]
dist[todo[0]] = 0
for v in todo:
    nexts = [v - 1, v + 1, v - W - 1, v + W + 1]
    if A[v].islower():
        nexts, warps = nexts + warps, []
    for u in nexts:
        if A[u] != "#" and dist[u] < 0:
            dist[u] = dist[v] + 1
            todo.append(u)
print(dist[A.index("G")])
