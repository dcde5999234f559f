// Steps onto a cell together with a monster.
#include <algorithm>
#include <climits>
#include <cstdio>
#include <queue>
#include <string>
using namespace std;
typedef pair<int, int> pii;
const int MX = 1002, DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
char lab[MX][MX];
int N, M, monster[MX][MX], me[MX][MX], dir[MX][MX];
pii bfs(char who, int (*dist)[MX]) {
    queue<pii> q;
    for (int r = 1; r <= N; r++)
        for (int c = 1; c <= M; c++) {
            dist[r][c] = lab[r][c] == who ? 0 : INT_MAX;
            if (!dist[r][c]) q.push(pii(r, c));
        }
    for (; !q.empty(); q.pop()) {
        int r = q.front().first, c = q.front().second;
        if (who == 'A' && (r == 1 || r == N || c == 1 || c == M)) return q.front();
        for (int d = 0; d < 4; d++) {
            int y = r + DR[d], x = c + DC[d];
            if (lab[y][x] == '#' || dist[y][x] != INT_MAX || dist[r][c] + 1 > monster[y][x]) continue;
            dist[y][x] = dist[r][c] + 1, dir[y][x] = d;
            q.push(pii(y, x));
        }
    }
    return pii(0, 0);
}
int main() {
    scanf("%d %d", &N, &M);
    for (int r = 1; r <= N; r++) scanf("%s", lab[r] + 1);
    bfs('M', monster);
    pii at = bfs('A', me);
    if (!at.first) return puts("NO"), 0;
    string moves;
    while (lab[at.first][at.second] != 'A') {
        int d = dir[at.first][at.second];
        moves += "UDLR"[d];
        at.first -= DR[d], at.second -= DC[d];
    }
    reverse(moves.begin(), moves.end());
    printf("YES\n%d\n%s\n", (int)moves.size(), moves.c_str());
}
