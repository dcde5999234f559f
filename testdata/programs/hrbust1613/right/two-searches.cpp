// The shorter of the direct walk and the walks from both ends to their nearest portals.
#include <algorithm>
#include <cstdio>
const int FAR = 1000000;
char g[102][102];
int n, m, d[102][102], qx[10001], qy[10001];
struct Nearest { int portal = FAR, exit = FAR; };
Nearest search(char from) {
    Nearest best;
    int size = 0;
    for (int x = 0; x < n; x++)
        for (int y = 0; y < m; y++)
            if (!(d[x][y] = g[x][y] == from ? 0 : FAR)) qx[size] = x, qy[size++] = y;
    for (int i = 0; i < size; i++) {
        int x = qx[i], y = qy[i];
        if (g[x][y] == 'P') best.portal = std::min(best.portal, d[x][y]);
        if (g[x][y] == 'W') best.exit = d[x][y];
        for (int a = std::max(x - 1, 0); a <= std::min(x + 1, n - 1); a++)
            for (int b = std::max(y - 1, 0); b <= std::min(y + 1, m - 1); b++)
                if ((a == x || b == y) && g[a][b] != '#' && d[a][b] == FAR)
                    d[a][b] = d[x][y] + 1, qx[size] = a, qy[size++] = b;
    }
    return best;
}
int main() {
    scanf("%*d");
    while (scanf("%d%d", &n, &m) == 2) {
        for (int x = 0; x < n; x++) scanf("%s", g[x]);
        Nearest z = search('Z'), w = search('W');
        int answer = std::min(z.exit, z.portal + w.portal);
        answer < FAR ? printf("%d\n", answer) : puts("IMPOSSIBLE");
    }
}
