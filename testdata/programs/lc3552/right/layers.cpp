// Reads the strings between quotes, and closes each layer under jumps before it steps on.
#include <iostream>
#include <string>
#include <vector>
using namespace std;
class Solution {
public:
    int minMoves(vector<string> &matrix) {
        int m = matrix.size(), n = matrix[0].size();
        vector<pair<int, int>> portals[128], layer, next;
        for (int i = 0; i < m; ++i)
            for (int j = 0; j < n; ++j)
                if (isupper(matrix[i][j])) portals[int(matrix[i][j])].emplace_back(i, j);
        auto enter = [&](int i, int j) {
            if (i < 0 || j < 0 || i == m || j == n || matrix[i][j] == '#') return;
            auto &group = portals[int(matrix[i][j])];
            if (group.empty()) group.emplace_back(i, j);
            for (auto [y, x] : group) matrix[y][x] = '#', next.emplace_back(y, x);
            group.clear();
        };
        enter(0, 0);
        for (int moves = 0; !next.empty(); ++moves) {
            layer.swap(next);
            next.clear();
            for (auto [i, j] : layer) {
                if (i == m - 1 && j == n - 1) return moves;
                enter(i + 1, j), enter(i - 1, j), enter(i, j + 1), enter(i, j - 1);
            }
        }
        return -1;
    }
};
int main() {
    vector<string> matrix;
    for (string skipped, row; getline(cin, skipped, '"') && getline(cin, row, '"');) matrix.push_back(row);
    cout << Solution().minMoves(matrix) << endl;
}
