# Collects the letters from B back to A, and prints them in that order.
n, m = map(int, input().split())
text = "#" * (m + 1) + "".join(input() + "#" for _ in range(n)) + "#" * (m + 1)
offsets = {"L": -1, "R": 1, "U": -m - 1, "D": m + 1}
came = {text.index("A"): ""}
frontier = list(came)
for here in frontier:
    for letter, offset in offsets.items():
        if text[here + offset] != "#" and here + offset not in came:
            came[here + offset] = letter
            frontier.append(here + offset)
here = text.index("B")
if here in came:
    letters = []
    while came[here]:
        letters.append(came[here])
        here -= offsets[came[here]]
    print("YES", len(letters), "".join(letters), sep="\n")
else:
    print("NO")
