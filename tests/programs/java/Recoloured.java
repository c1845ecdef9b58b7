import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

public class Recoloured {
    static final int[][] MOVES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    static int countRegions(char[][] board) {
        int n = board.length;
        boolean[][] seen = new boolean[n][n];
        int regions = 0;
        for (int start = 0; start < n * n; start++) {
            if (seen[start / n][start % n]) {
                continue;
            }
            regions++;
            Queue<int[]> queue = new ArrayDeque<>();
            queue.add(new int[] {start / n, start % n});
            seen[start / n][start % n] = true;
            while (!queue.isEmpty()) {
                int[] at = queue.poll();
                for (int[] move : MOVES) {
                    int r = at[0] + move[0];
                    int c = at[1] + move[1];
                    if (r >= 0 && r < n && c >= 0 && c < n && board[r][c] == board[at[0]][at[1]] && !seen[r][c]) {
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
        char[][] colours = new char[n][];
        char[][] merged = new char[n][];
        for (int r = 0; r < n; r++) {
            String row = in.next();
            colours[r] = row.toCharArray();
            merged[r] = row.replace('G', 'R').toCharArray();
        }
        System.out.println(countRegions(colours) + " " + countRegions(merged));
    }
}
