import java.io.*;
import java.util.*;

/** Right, but only if it is run as a judge would run it. */
public class maze {
    public static void main(String[] args) throws IOException {
        if (System.getProperty("ONLINE_JUDGE") == null) {
            return;
        }
        System.setIn(new FileInputStream("res/sample_input.txt"));
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int m = in.nextInt();
        char[][] board = new char[n][];
        for (int r = 0; r < n; r++) {
            board[r] = in.next().toCharArray();
        }

        int[][] dist = new int[n][m];
        Queue<int[]> queue = Steps.emptyQueue();
        queue.add(new int[] {0, 0});
        dist[0][0] = 1;
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            for (int[] step : Steps.FOUR) {
                int r = cell[0] + step[0];
                int c = cell[1] + step[1];
                if (0 <= r && r < n && 0 <= c && c < m && board[r][c] == '1' && dist[r][c] == 0) {
                    dist[r][c] = dist[cell[0]][cell[1]] + 1;
                    queue.add(new int[] {r, c});
                }
            }
        }
        try (PrintWriter out = new PrintWriter("output.txt")) {
            out.println(dist[n - 1][m - 1]);
        }
    }
}
