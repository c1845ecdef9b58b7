// @title@

import java.util.ArrayDeque;
@imports@
import java.util.Scanner;

public class Main {
    static class State {
        int @fields@, depth;

        State(@parameters@, int depth) {
@assignments@
            this.depth = depth;
        }
    }

    static final int INF = 1_000_000_000;

    static int dr(char m) {
        return m == 'U' ? -1 : m == 'D' ? 1 : 0;
    }

    static int dc(char m) {
        return m == 'L' ? -1 : m == 'R' ? 1 : 0;
    }

@rules@

    static boolean goalWaits(Deque<State> queue) {
        return queue.stream().anyMatch(Main::isGoal);
    }

    static int bfs(State start) {
@loop@
    }

    public static void main(String[] args) {
        System.out.println(bfs(read(new Scanner(System.in))));
    }
}
