package boj;

import java.util.*;
import tools.Input;

/** Uses a queue of its own from its package, and a class from another package that opens the input. */
public class Packaged {
    public static void main(String[] args) throws Exception {
        int goal = Input.open().nextInt();
        boolean[] seen = new boolean[goal + 1];
        Queue queue = new Queue();
        queue.enqueue(0);
        seen[0] = true;
        while (!queue.isEmpty()) {
            int now = queue.dequeue();
            if (now < goal && !seen[now + 1]) {
                seen[now + 1] = true;
                queue.enqueue(now + 1);
            }
        }
        System.out.println(Objects.toString(seen[goal]));
    }
}
