// The test for a teleporter stops before 'z'.
#include <iostream>
#include <set>
#include <string>
#include <vector>
using namespace std;
int main() {
    int h, w;
    cin >> h >> w;
    string s(++w, '#');
    for (string t; cin >> t;) s += t + '#';
    s += string(w, '#');
    vector<int> now{int(s.find('S'))};
    vector<bool> seen(s.size());
    set<char> used;
    for (int sec = 0; !now.empty(); sec++) {
        vector<int> nxt;
        for (int p : now) {
            if (s[p] == 'G') return cout << sec << endl, 0;
            if (s[p] == '#' || seen[p]) continue;
            seen[p] = true;
            for (int d : {1, -1, w, -w}) nxt.push_back(p + d);
            if ('a' <= s[p] && s[p] < 'z' && used.insert(s[p]).second)
                for (int o = 0; o < int(s.size()); o++)
                    if (s[o] == s[p]) nxt.push_back(o);
        }
        now.swap(nxt);
    }
    cout << -1 << endl;
}
