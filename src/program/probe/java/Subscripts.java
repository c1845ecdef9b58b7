package bfscope;

/** The subscripts of writes under way. A ring, so that a write which throws cannot make it overflow. */
final class Subscripts {
    /** Room for {@code best[x][y] = search(...)} a million calls deep. */
    private static final int SIZE = 1 << 21;
    private static final int[] RING = new int[SIZE];
    private static int top;

    private Subscripts() {}

    static void keep(int subscript) {
        RING[top++ & (SIZE - 1)] = subscript;
    }

    /** Takes off those of the write that has just been made. */
    static void take(int count) {
        top -= count;
    }

    static int taken(int axis) {
        return RING[(top + axis) & (SIZE - 1)];
    }
}
