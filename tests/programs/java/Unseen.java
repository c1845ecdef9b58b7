import java.util.*;

public class Unseen {
    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        int[] dist = new int[n + 1];
        Arrays.fill(dist, -1);
        dist[1] = 0;
        Queue<Integer> q = new LinkedList<>(List.of(1));
        while (!q.isEmpty()) {
            int v = q.poll();
            if (v == 3) {
                q.removeIf(waiting -> waiting == 5);
                System.arraycopy(new int[] {-1}, 0, dist, 5, 1);
            }
            for (int u = 2 * v; u <= Math.min(2 * v + 1, n); u++) {
                dist[u] = dist[v] + 1;
                q.add(u);
            }
            System.out.println(v);
        }
    }
}
