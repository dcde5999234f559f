// Looks for the border only when it steps onto a cell.
#include <bits/stdc++.h>
using namespace std;
#define rep(i, n) for (int i = 0; i < (n); i++)
string board[1002];
int fire[1002][1002], jihun[1002][1002];
int dx[4] = {1, 0, -1, 0}, dy[4] = {0, 1, 0, -1};
int main() {
    ios::sync_with_stdio(0);
    int n, m;
    cin >> n >> m;
    queue<pair<int, int>> Q1, Q2;
    rep(i, n) {
        cin >> board[i];
        rep(j, m) {
            fire[i][j] = jihun[i][j] = -1;
            if (board[i][j] == 'F') Q1.push({i, j}), fire[i][j] = 0;
            if (board[i][j] == 'J') Q2.push({i, j}), jihun[i][j] = 0;
        }
    }
    auto open = [&](int x, int y) { return x >= 0 && x < n && y >= 0 && y < m && board[x][y] != '#'; };
    for (; !Q1.empty(); Q1.pop()) rep(d, 4) {
        auto cur = Q1.front();
        int x = cur.first + dx[d], y = cur.second + dy[d];
        if (open(x, y) && fire[x][y] < 0) fire[x][y] = fire[cur.first][cur.second] + 1, Q1.push({x, y});
    }
    for (; !Q2.empty(); Q2.pop()) rep(d, 4) {
        auto cur = Q2.front();
        int x = cur.first + dx[d], y = cur.second + dy[d], t = jihun[cur.first][cur.second] + 1;
        if (!open(x, y) || jihun[x][y] >= 0 || (fire[x][y] != -1 && fire[x][y] <= t)) continue;
        if (x == 0 || y == 0 || x == n - 1 || y == m - 1) return cout << t + 1, 0;
        jihun[x][y] = t;
        Q2.push({x, y});
    }
    cout << "IMPOSSIBLE";
}
