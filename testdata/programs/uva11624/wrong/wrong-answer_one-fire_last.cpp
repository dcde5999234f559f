// Remembers only the last F, and keeps the previous case's if there is none.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;
int n, m, fx, fy, jx, jy;
string a[1005];
int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};
vector<vector<int>> bfs(int sx, int sy) {
    vector<vector<int>> d(n, vector<int>(m, 1e9));
    if (sx >= n || sy >= m) return d;
    queue<pair<int, int>> q;
    q.push({sx, sy});
    d[sx][sy] = 0;
    while (!q.empty()) {
        auto [x, y] = q.front();
        q.pop();
        for (int k = 0; k < 4; k++) {
            int u = x + dx[k], v = y + dy[k];
            if (u < 0 || v < 0 || u >= n || v >= m || a[u][v] == '#' || d[u][v] != 1e9) continue;
            d[u][v] = d[x][y] + 1;
            q.push({u, v});
        }
    }
    return d;
}
int main() {
    int t;
    cin >> t;
    while (t--) {
        cin >> n >> m;
        for (int i = 0; i < n; i++) {
            cin >> a[i];
            for (int j = 0; j < m; j++) {
                if (a[i][j] == 'F') fx = i, fy = j;
                if (a[i][j] == 'J') jx = i, jy = j;
            }
        }
        auto f = bfs(fx, fy), w = bfs(jx, jy);
        int ans = 1e9;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                if ((!i || !j || i == n - 1 || j == m - 1) && w[i][j] < f[i][j]) ans = min(ans, w[i][j] + 1);
        if (ans == 1e9) cout << "IMPOSSIBLE" << endl;
        else cout << ans << endl;
    }
}
