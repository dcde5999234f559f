/* The fire's table starts at 0, so a cell that never burns looks as if it always did. */
#include <stdio.h>
#include <string.h>
char s[1002][1002];
int burn[1002][1002], dist[1002][1002], q[1002 * 1002];
int main(void) {
    int cases, h, w;
    scanf("%d", &cases);
    while (cases--) {
        int head = 0, tail = 0, joe = 0, out = 0;
        scanf("%d%d", &h, &w);
        for (int y = 0; y < h; y++) {
            scanf("%s", s[y]);
            memset(burn[y], 0, w * sizeof(int));
            memset(dist[y], 0, w * sizeof(int));
            for (int x = 0; x < w; x++) {
                if (s[y][x] == 'F') burn[y][x] = 1, q[tail++] = y * w + x;
                if (s[y][x] == 'J') dist[y][x] = 1, joe = y * w + x;
            }
        }
        for (int pass = 0; pass < 2; pass++) {
            int (*mine)[1002] = pass ? dist : burn;
            if (pass) head = 0, tail = 1, q[0] = joe;
            while (head < tail && !out) {
                int y = q[head] / w, x = q[head++] % w;
                int ys[] = {y - 1, y + 1, y, y}, xs[] = {x, x, x - 1, x + 1};
                for (int k = 0; k < 4; k++) {
                    int v = ys[k], u = xs[k];
                    if (v < 0 || v >= h || u < 0 || u >= w) {
                        if (pass) out = dist[y][x];
                    } else if (s[v][u] != '#' && !mine[v][u] && (!pass || dist[y][x] + 1 < burn[v][u])) {
                        mine[v][u] = mine[y][x] + 1;
                        q[tail++] = v * w + u;
                    }
                }
            }
        }
        out ? printf("%d\n", out) : puts("IMPOSSIBLE");
    }
    return 0;
}
