/* Treats a jump as one more kind of step, which takes a minute. */
#include <stdio.h>
#include <string.h>
char s[10001];
int n, m, step[10000], que[10000], back;
void push(int to, int from) {
    if (s[to] != '#' && step[to] < 0) step[to] = step[from] + 1, que[back++] = to;
}
int main(void) {
    int t;
    scanf("%d", &t);
    while (t--) {
        scanf("%d%d", &n, &m);
        for (int i = 0; i < n; i++) scanf("%s", s + i * m);
        memset(step, -1, n * m * sizeof *step);
        step[que[0] = strchr(s, 'Z') - s] = 0, back = 1;
        for (int front = 0, jumped = 0; front < back; front++) {
            int u = que[front];
            if (u / m > 0) push(u - m, u);
            if (u / m < n - 1) push(u + m, u);
            if (u % m > 0) push(u - 1, u);
            if (u % m < m - 1) push(u + 1, u);
            if (s[u] == 'P' && !jumped++)
                for (int v = 0; s[v]; v++)
                    if (s[v] == 'P') push(v, u);
        }
        int ans = step[strchr(s, 'W') - s];
        if (ans < 0) puts("IMPOSSIBLE");
        else printf("%d\n", ans);
    }
    return 0;
}
