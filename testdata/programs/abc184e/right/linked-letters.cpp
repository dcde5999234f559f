// Keeps a list for each letter, and empties it after its first use.
#include <cstdio>
#include <vector>
constexpr int S = 2002;
static char a[S * S];
static int dist[S * S];
int main() {
    int H, W;
    std::scanf("%d %d", &H, &W);
    std::vector<int> at[128];
    for (int i = 1; i <= H; i++) {
        std::scanf("%s", a + i * S + 1);
        for (int p = i * S + 1; a[p]; p++)
            if (a[p] >= 'A') at[int(a[p])].push_back(p);
    }
    std::vector<int> que = at['S'];
    const int goal = at['G'][0];
    dist[que[0]] = 1;
    for (std::size_t i = 0; i < que.size(); i++) {
        const int p = que[i];
        std::vector<int> &next = at[int(a[p])];
        next.insert(next.end(), {p - S, p + S, p - 1, p + 1});
        for (int v : next)
            if (a[v] && a[v] != '#' && !dist[v]) dist[v] = dist[p] + 1, que.push_back(v);
        next.clear();
    }
    std::printf("%d\n", dist[goal] - 1);
}
