/* Goes through a letter's teleporters again at every one of them. */
#include <stdio.h>
char a[2002 * 2002];
int d[2002 * 2002], next[2002 * 2002], first[128], q[4000000], n;
void visit(int v, int u) {
    if (a[v] > '#' && !d[v]) d[v] = d[u] + 1, q[n++] = v;
}
int main(void) {
    int h, w;
    scanf("%d%d", &h, &w);
    for (int i = 1; i <= h; i++) {
        scanf("%s", &a[i * 2002 + 1]);
        for (int v = i * 2002 + 1; a[v]; v++) next[v] = first[+a[v]], first[+a[v]] = v;
    }
    visit(first['S'], 0);
    for (int i = 0; i < n; i++) {
        int u = q[i];
        visit(u - 1, u), visit(u + 1, u), visit(u - 2002, u), visit(u + 2002, u);
        if (a[u] >= 'a')
            for (int v = first[+a[u]]; v; v = next[v]) visit(v, u);
    }
    printf("%d\n", d[first['G']] - 1);
    return 0;
}
