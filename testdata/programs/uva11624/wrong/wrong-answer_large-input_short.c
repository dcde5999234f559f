/* Counts minutes in a short, which a long winding corridor overflows. */
#include <stdio.h>
struct item { short row, col, minute, is_joe; } queue[1000005];
char maze[1001][1001];
int main(void) {
    int t, n, m;
    scanf("%d", &t);
    while (t-- && scanf("%d %d", &n, &m) == 2) {
        int size = 0, done = 0;
        struct item joe = {0};
        for (int i = 0; i < n; ++i)
            for (int j = 0; j < m; ++j) {
                scanf(" %c", &maze[i][j]);
                if (maze[i][j] == 'J') joe = (struct item){i, j, 1, 1};
                else if (maze[i][j] == 'F') queue[size++] = (struct item){i, j, 1, 0};
            }
        queue[size++] = joe;
        for (int at = 0; at < size && !done; ++at) {
            struct item now = queue[at];
            if (now.is_joe && (now.row % (n > 1 ? n - 1 : 1) == 0 || now.col % (m > 1 ? m - 1 : 1) == 0))
                done = printf("%d\n", now.minute);
            for (int d = 1; d < 8; d += 2) {
                struct item to = {now.row + d / 3 - 1, now.col + d % 3 - 1, now.minute + 1, now.is_joe};
                if (to.row < 0 || to.row >= n || to.col < 0 || to.col >= m) continue;
                if (maze[to.row][to.col] == '.') maze[to.row][to.col] = 0, queue[size++] = to;
            }
        }
        if (!done) puts("IMPOSSIBLE");
    }
    return 0;
}
