// Its circular queue holds 100,000 cells, and loses the oldest when more are waiting.
#include <stdio.h>
#define SLOTS 100000

struct { int r, c, minute; } queue[SLOTS], now;
char maze[1001][1002];
int head, tail, R, C;

void push(int r, int c, int minute) {
    queue[tail].r = r, queue[tail].c = c, queue[tail].minute = minute;
    tail = (tail + 1) % SLOTS;
}

int main(void) {
    int jr = 0, jc = 0;
    scanf("%d %d", &R, &C);
    for (int r = 0; r < R; r++) {
        scanf("%s", maze[r]);
        for (int c = 0; c < C; c++) {
            if (maze[r][c] == 'F') push(r, c, 0);
            if (maze[r][c] == 'J') jr = r, jc = c;
        }
    }
    push(jr, jc, 1);
    for (; head != tail; head = (head + 1) % SLOTS) {
        now = queue[head];
        for (int d = 0; d < 4; d++) {
            int r = now.r + (d == 0) - (d == 1), c = now.c + (d == 2) - (d == 3);
            if (r < 0 || r >= R || c < 0 || c >= C) {
                if (now.minute) return printf("%d\n", now.minute), 0;
            } else if (maze[r][c] == '.') {
                maze[r][c] = '#';
                push(r, c, now.minute ? now.minute + 1 : 0);
            }
        }
    }
    puts("IMPOSSIBLE");
}
