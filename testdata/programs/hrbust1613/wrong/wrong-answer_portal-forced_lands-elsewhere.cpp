// A step onto a portal always ends on one of the others.
#include <iostream>
#include <map>
#include <queue>
#include <vector>
using namespace std;
using Point = pair<int, int>;
void solve() {
    int n, m;
    cin >> n >> m;
    map<Point, char> maze;
    map<char, vector<Point>> all;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            cin >> maze[{i, j}];
            all[maze[{i, j}]].push_back({i, j});
        }
    map<Point, int> dist{{all['Z'][0], 0}};
    queue<Point> q;
    for (q.push(all['Z'][0]); !q.empty(); q.pop()) {
        auto [i, j] = q.front();
        for (Point next : {Point{i - 1, j}, {i + 1, j}, {i, j - 1}, {i, j + 1}}) {
            if (!maze.count(next) || maze[next] == '#') continue;
            bool jumps = maze[next] == 'P' && all['P'].size() > 1;
            for (Point to : jumps ? all['P'] : vector<Point>{next})
                if (!(jumps && to == next) && dist.emplace(to, dist[{i, j}] + 1).second) q.push(to);
        }
    }
    if (dist.count(all['W'][0])) cout << dist[all['W'][0]] << "\n";
    else cout << "IMPOSSIBLE\n";
}
int main() {
    int t;
    cin >> t;
    while (t--) solve();
}
