/* Searches from B, so that the route can be read off forwards. */
#include <stdio.h>
#include <string.h>
#define W 1024
char g[W * 1002], toward[W * 1002], out[W * W];
int q[W * W];
int main(void) {
    const int step[] = {-W, W, -1, 1};
    int n, m, len = 0, tail = 1;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++) scanf("%s", g + i * W + 1);
    int at = (char *)memchr(g, 'A', sizeof g) - g;
    q[0] = (char *)memchr(g, 'B', sizeof g) - g;
    for (int head = 0; head < tail; head++)
        for (int k = 0; k < 4; k++) {
            int v = q[head] - step[k];
            if ((g[v] == '.' || g[v] == 'A') && !toward[v]) toward[q[tail++] = v] = k + 1;
        }
    if (!toward[at]) return !puts("NO");
    for (; at != q[0]; at += step[toward[at] - 1]) out[len++] = " UDLR"[(int)toward[at]];
    printf("YES\n%d\n%s\n", len, out);
    return 0;
}
