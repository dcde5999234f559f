// Walks to the last safe exit that it finds, by deep recursion: valid, but not the shortest.
#include <iostream>
#include <string>
#include <vector>
using namespace std;
int n, m;
string g, path;
vector<int> from;
void trace(int cell) {
    if (from[cell] == cell) return;
    int step = cell - from[cell];
    trace(from[cell]);
    path += step == m ? 'D' : step == -m ? 'U' : step == 1 ? 'R' : 'L';
}
int main() {
    cin >> n >> m;
    for (string row; cin >> row;) g += row;
    vector<int> order;
    for (int i = 0; i < n * m; i++)
        if (g[i] == 'M') order.push_back(i);
    int start = g.find('A'), last = -1;
    order.push_back(start);
    from.assign(n * m, start);
    for (size_t i = 0; i < order.size(); i++) {
        int u = order[i];
        auto go = [&](bool inside, int v) {
            if (!inside && g[u] == 'A') last = u;
            if (inside && g[v] == '.') g[v] = g[u], from[v] = u, order.push_back(v);
        };
        go(u >= m, u - m), go(u + m < n * m, u + m), go(u % m, u - 1), go((u + 1) % m, u + 1);
    }
    if (last < 0) return cout << "NO\n", 0;
    trace(last);
    cout << "YES\n" << path.size() << "\n" << path << "\n";
}
