import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

public class Rows {
    static final int[][] MOVES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    static int countRegions(String[] board) {
        int n = board.length;
        boolean[][] seen = new boolean[n][n];
        int regions = 0;
        for (int start = 0; start < n * n; start++) {
            if (seen[start / n][start % n]) {
                continue;
            }
            regions++;
            char colour = board[start / n].charAt(start % n);
            Queue<int[]> queue = new ArrayDeque<>();
            queue.add(new int[] {start / n, start % n});
            seen[start / n][start % n] = true;
            while (!queue.isEmpty()) {
                int[] at = queue.poll();
                for (int[] move : MOVES) {
                    int r = at[0] + move[0];
                    int c = at[1] + move[1];
                    boolean isInside = r >= 0 && r < n && c >= 0 && c < n;
                    if (isInside && board[r].charAt(c) == colour && !seen[r][c]) {
                        seen[r][c] = true;
                        queue.add(new int[] {r, c});
                    }
                }
            }
        }
        return regions;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        String[] colours = new String[n];
        String[] merged = new String[n];
        for (int r = 0; r < n; r++) {
            String row = in.next();
            colours[r] = row;
            merged[r] = row.replace('G', 'R');
        }
        System.out.println(countRegions(colours) + " " + countRegions(merged));
    }
}
