// Fire and walker share a queue, and the fire goes first.
#include <cstdio>
#include <vector>
using namespace std;
struct Node { int r, c, t; bool fire; };
char g[1002][1002];
int main() {
#ifndef ONLINE_JUDGE
    freopen("in.txt", "r", stdin);
#endif
    int T, R, C;
    scanf("%d", &T);
    vector<Node> q;
    while (T--) {
        scanf("%d %d", &R, &C);
        q.clear();
        Node joe{};
        for (int i = 0; i < R; i++) {
            scanf("%s", g[i]);
            for (int j = 0; j < C; j++) {
                if (g[i][j] == 'F') q.push_back({i, j, 0, true});
                if (g[i][j] == 'J') joe = {i, j, 0, false};
            }
        }
        q.push_back(joe);
        int best = 0;
        for (size_t h = 0; h < q.size() && !best; h++) {
            Node u = q[h];
            for (int k = 0; k < 4; k++) {
                int r = u.r + (k == 0) - (k == 1), c = u.c + (k == 2) - (k == 3);
                if (r < 0 || c < 0 || r >= R || c >= C) {
                    if (!u.fire) best = u.t + 1;
                } else if (g[r][c] == '.') {
                    g[r][c] = '#';
                    q.push_back({r, c, u.t + 1, u.fire});
                }
            }
        }
        if (best) printf("%d\n", best);
        else puts("IMPOSSIBLE");
    }
}
