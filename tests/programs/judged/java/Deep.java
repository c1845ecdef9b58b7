/** Recurses a million calls deep, and then again in a thread with a stack of its own. */
public class Deep {
    static final int DEPTH = 1_000_000;
    static boolean[] seen = new boolean[DEPTH + 1];

    static int visit(int v) {
        seen[v] = true;
        return v == DEPTH ? 0 : visit(v + 1) + 1;
    }

    public static void main(String[] args) {
        System.out.println(visit(0));
        new Thread(null, () -> System.out.println(visit(0)), "", 1 << 26).start();
    }
}
