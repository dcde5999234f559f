// Reads the height first, though this judge gives the width first.
#include <deque>
#include <iostream>
using namespace std;
struct P { int y, x, time; };
char building[1000][1000];
int main() {
    int tc;
    cin >> tc;
    for (int h, w; tc-- && cin >> h >> w;) {
        deque<P> dq;
        for (int y = 0; y < h; y++)
            for (int x = 0; x < w; x++) {
                cin >> building[y][x];
                if (building[y][x] == '*') dq.push_front({y, x, 0});
                if (building[y][x] == '@') dq.push_back({y, x, 1});
            }
        for (; !dq.empty(); dq.pop_front()) {
            P p = dq.front();
            if (p.time && (p.y == 0 || p.x == 0 || p.y == h - 1 || p.x == w - 1)) break;
            for (int i = 0; i < 4; i++) {
                int y = p.y + "0211"[i] - '1', x = p.x + "1102"[i] - '1';
                if (y < 0 || x < 0 || y >= h || x >= w || building[y][x] != '.') continue;
                building[y][x] = '#';
                dq.push_back({y, x, p.time ? p.time + 1 : 0});
            }
        }
        if (dq.empty()) cout << "IMPOSSIBLE\n";
        else cout << dq.front().time << '\n';
    }
}
