# Moves whole waves over one padded line of cells, and chats on standard error.
import sys


def main() -> None:
    _, width, *rows = sys.stdin.read().split()
    stride = int(width) + 2
    text = "O" * stride + "".join(f"O{row}O" for row in rows) + "O" * stride
    print("read", len(rows), "rows", file=sys.stderr)
    cells = list(text)
    fires = [i for i, cell in enumerate(text) if cell == "F"]
    walkers = [text.index("J")]
    minute = 0
    while walkers:
        minute += 1
        waves: tuple[list[int], list[int]] = [], []
        for old, new in zip((fires, walkers), waves):
            for i in old:
                for j in (i - 1, i + 1, i - stride, i + stride):
                    if cells[j] == ".":
                        cells[j] = "#"
                        new.append(j)
                    elif cells[j] == "O" and old is walkers:
                        print(minute)
                        return
        fires, walkers = waves
    print("IMPOSSIBLE")


main()
