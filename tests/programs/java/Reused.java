import java.util.*;

public class Reused {
    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        boolean[] seen = new boolean[2 * n + 2];
        Queue<int[]> q = new ArrayDeque<>();
        q.add(new int[] {1});
        int[] item = new int[1];
        while (!q.isEmpty()) {
            int v = q.poll()[0];
            for (int u = 2 * v; u <= Math.min(2 * v + 1, n); u++) {
                if (!seen[u]) {
                    seen[u] = true;
                    item[0] = u;
                    q.add(item);
                }
            }
        }
        System.out.println(item[0]);
    }
}
