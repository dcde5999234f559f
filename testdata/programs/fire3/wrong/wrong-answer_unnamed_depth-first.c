/* Both searches go depth first and never revisit a cell, so their minutes are too high. */
#include <stdio.h>
char a[1002][1002];
int r, c, f[1002][1002], seen[1002][1002], best;
void burn(int i, int j, int t) {
    if (!a[i][j] || a[i][j] == '#' || f[i][j]) return;
    f[i][j] = t;
    burn(i + 1, j, t + 1), burn(i, j + 1, t + 1), burn(i - 1, j, t + 1), burn(i, j - 1, t + 1);
}
void run(int i, int j, int t) {
    if (!a[i][j]) {
        if (!best || t - 1 < best) best = t - 1;
    } else if (a[i][j] != '#' && !seen[i][j]++ && (!f[i][j] || t < f[i][j])) {
        run(i + 1, j, t + 1), run(i, j + 1, t + 1), run(i - 1, j, t + 1), run(i, j - 1, t + 1);
    }
}
int main(void) {
    scanf("%d%d", &r, &c);
    for (int i = 1; i <= r; i++) scanf("%s", a[i] + 1);
    for (int k = 0; k < r * c; k++)
        if (a[k / c + 1][k % c + 1] == 'F') burn(k / c + 1, k % c + 1, 1);
    for (int k = 0; k < r * c; k++)
        if (a[k / c + 1][k % c + 1] == 'J') run(k / c + 1, k % c + 1, 1);
    best ? printf("%d\n", best) : puts("IMPOSSIBLE");
    return 0;
}
