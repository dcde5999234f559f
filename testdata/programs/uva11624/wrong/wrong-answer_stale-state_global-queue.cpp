// Returns from the search with the global queue still full.
#include <cstdio>
#include <queue>
#include <tuple>
std::queue<std::tuple<int, int, int>> q;  // row, column, steps (-1 for fire)
char grid[1005][1005];
int rows, cols;
int search() {
    while (q.size()) {
        auto [r, c, steps] = q.front();
        q.pop();
        if (steps >= 0 && (r == 1 || c == 1 || r == rows || c == cols)) return steps + 1;
        for (auto [y, x] : {std::pair{r + 1, c}, {r - 1, c}, {r, c + 1}, {r, c - 1}})
            if (y >= 1 && x >= 1 && y <= rows && x <= cols && grid[y][x] == '.') {
                grid[y][x] = 'x';
                q.emplace(y, x, steps < 0 ? -1 : steps + 1);
            }
    }
    return 0;
}
int main() {
    int t;
    for (scanf("%d", &t); t--;) {
        scanf("%d%d", &rows, &cols);
        for (int r = 1; r <= rows; r++) scanf("%s", grid[r] + 1);
        for (char who : {'F', 'J'})
            for (int r = 1; r <= rows; r++)
                for (int c = 1; c <= cols; c++)
                    if (grid[r][c] == who) q.emplace(r, c, who == 'F' ? -1 : 0);
        int answer = search();
        answer ? printf("%d\n", answer) : printf("IMPOSSIBLE\n");
    }
}
