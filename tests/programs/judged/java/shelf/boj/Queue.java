package boj;

/** It has the name of one of the JDK's classes. */
final class Queue {
    private final int[] items = new int[100];
    private int head;
    private int tail;

    void enqueue(int item) {
        items[tail++] = item;
    }

    int dequeue() {
        return items[head++];
    }

    boolean isEmpty() {
        return head == tail;
    }
}
