import java.util.*;

/** Needs none of the files beside it. */
class Main {
    public static void main(String[] args) {
        Queue<Node> queue = new LinkedList<>() {{
            add(new Node(new Scanner(System.in).nextInt()));
        }};
        List.of(new Node(1), new Node(2)).forEach(queue::add);
        while (!queue.isEmpty()) {
            System.out.println(queue.poll().value);
        }
    }
}

class Node {
    final int value;

    Node(int value) {
        this.value = value;
    }
}
