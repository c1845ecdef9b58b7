import java.util.ArrayDeque;
import java.util.Queue;

/** Lies beside the programs that use it. */
final class Steps {
    static final int[][] FOUR = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    private Steps() {}

    static Queue<int[]> emptyQueue() {
        return new ArrayDeque<>();
    }
}
