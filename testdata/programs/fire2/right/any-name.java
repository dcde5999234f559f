// The class is not named after the file, and lives in a package.
package baekjoon.bfs;

import java.io.*;
import java.util.*;

public class Boj5427 {
    static final int[] DY = {-1, 1, 0, 0}, DX = {0, 0, -1, 1};

    static String solve(char[][] map, int w, int h) {
        Deque<int[]> queue = new ArrayDeque<>();
        for (int y = 0; y < h; y++)
            for (int x = 0; x < w; x++) {
                if (map[y][x] == '*') queue.addFirst(new int[] {y, x, 0});
                if (map[y][x] == '@') queue.addLast(new int[] {y, x, 0});
            }
        while (!queue.isEmpty()) {
            int[] cur = queue.poll();
            char kind = map[cur[0]][cur[1]];
            for (int d = 0; d < 4; d++) {
                int y = cur[0] + DY[d], x = cur[1] + DX[d];
                if (y < 0 || y >= h || x < 0 || x >= w) {
                    if (kind == '@') return String.valueOf(cur[2] + 1);
                } else if (map[y][x] == '.') {
                    map[y][x] = kind;
                    queue.add(new int[] {y, x, cur[2] + 1});
                }
            }
        }
        return "IMPOSSIBLE";
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        for (int t = Integer.parseInt(br.readLine()); t > 0; t--) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int w = Integer.parseInt(st.nextToken()), h = Integer.parseInt(st.nextToken());
            char[][] map = new char[h][];
            for (int y = 0; y < h; y++) map[y] = br.readLine().toCharArray();
            System.out.println(solve(map, w, h));
        }
    }
}
