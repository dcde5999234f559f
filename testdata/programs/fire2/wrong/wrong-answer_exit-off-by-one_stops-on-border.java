// Does not count the step out of the building.
import java.util.*;

class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int tests = sc.nextInt();
        next:
        while (tests-- > 0) {
            int w = sc.nextInt(), h = sc.nextInt();
            StringBuilder all = new StringBuilder();
            for (int i = 0; i < h; i++) all.append(sc.next());
            LinkedList<Integer> q = new LinkedList<>();
            for (int i = 0; i < w * h; i++) if (all.charAt(i) == '*') q.add(i);
            q.add(all.indexOf("@"));
            for (int time = 0; !q.isEmpty(); time++) {
                for (int size = q.size(); size > 0; size--) {
                    int p = q.poll();
                    List<Integer> near = new ArrayList<>();
                    if (p / w > 0) near.add(p - w);
                    if (p / w < h - 1) near.add(p + w);
                    if (p % w > 0) near.add(p - 1);
                    if (p % w < w - 1) near.add(p + 1);
                    if (near.size() < 4 && all.charAt(p) == '@') {
                        System.out.println(time);
                        continue next;
                    }
                    for (int n : near)
                        if (all.charAt(n) == '.') {
                            all.setCharAt(n, all.charAt(p));
                            q.add(n);
                        }
                }
            }
            System.out.println("IMPOSSIBLE");
        }
    }
}
