/* Clears 8 MB for every case, calls gets, and ends its lines as Windows does. */
#include <stdio.h>
#include <string.h>
#define N 1004
char *gets(char *);
char map[N][N], line[99];
int when[2][N][N], qr[N * N], qc[N * N], R, C;
const int D[5] = {0, 1, 0, -1, 0};

void flood(int who, char symbol) {
    int head = 0, tail = 0, i, j;
    for (i = 0; i < R; i++)
        for (j = 0; j < C; j++)
            if (map[i][j] == symbol) when[who][i][j] = 0, qr[tail] = i, qc[tail++] = j;
    for (; head < tail; head++)
        for (i = 0; i < 4; i++) {
            int r = qr[head] + D[i], c = qc[head] + D[i + 1];
            if (r < 0 || r == R || c < 0 || c == C || map[r][c] == '#') continue;
            if (when[who][r][c] < N * N) continue;
            when[who][r][c] = when[who][qr[head]][qc[head]] + 1;
            qr[tail] = r, qc[tail++] = c;
        }
}

int main(void) {
    int t, i, j;
    for (sscanf(gets(line), "%d", &t); t > 0; t--) {
        int best = N * N;
        sscanf(gets(line), "%d%d", &R, &C);
        for (i = 0; i < R; i++) gets(map[i]);
        memset(when, 0x3f, sizeof when);
        flood(0, 'F');
        flood(1, 'J');
        for (i = 0; i < R; i++)
            for (j = 0; j < C; j++)
                if ((i == 0 || j == 0 || i == R - 1 || j == C - 1) && when[1][i][j] < when[0][i][j])
                    if (when[1][i][j] < best) best = when[1][i][j];
        if (best == N * N) printf("IMPOSSIBLE\r\n");
        else printf("%d\r\n", best + 1);
    }
    return 0;
}
