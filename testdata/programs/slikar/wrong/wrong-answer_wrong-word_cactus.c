/* Prints CACTUS for KAKTUS. */
#include <stdio.h>
char f[52][52];
int when[52][52];
int beside(int i, int j, char who, int t) {
    for (int k = 0; k < 4; k++) {
        int y = i + (k - 1) % 2, x = j + (k - 2) % 2;
        if (f[y][x] == who && when[y][x] == t) return 1;
    }
    return 0;
}
int main(void) {
    int r, c;
    scanf("%d %d", &r, &c);
    for (int i = 1; i <= r; i++) scanf("%s", &f[i][1]);
    for (int t = 0; t < r * c; t++)
        for (int i = 1; i <= r; i++)
            for (int j = 1; j <= c; j++) {
                if (f[i][j] == 'D' && beside(i, j, 'S', t)) return !printf("%d\n", t + 1);
                if (f[i][j] != '.') continue;
                f[i][j] = beside(i, j, '*', t) ? '*' : beside(i, j, 'S', t) ? 'S' : '.';
                when[i][j] = t + 1;
            }
    puts("CACTUS");
    return 0;
}
