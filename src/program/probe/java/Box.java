package bfscope;

import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;

/** What is known of one container. The reference is weak, so that a program can still drop its old arrays. */
final class Box extends WeakReference<Object> {
    private static final Map<Integer, Box> BY_IDENTITY = new HashMap<>();
    private static int count;
    private static int sweepAt = 1 << 16;

    int number = ++count;
    /** Whether it has had an event since it was made or reset. */
    boolean used;
    /** The index that was last popped, in a queue that is read by index. */
    int head = -1;
    /** How many nulls wait in it. With none, a null from poll() only means that it is empty. */
    int nulls;

    /** Whether its array record has been written since it was made or reset. */
    boolean measured;
    int[] extents;
    boolean sharesRows;

    /** The kind of look that suits it, or null until that is known. */
    Looks.Kind kind;
    /** The name that it goes by, or null if it is not looked at. */
    Looks.Name name;

    private Box(Object container) {
        super(container);
    }

    static Box of(Object container) {
        int key = System.identityHashCode(container);
        Box box = BY_IDENTITY.get(key);
        // Two containers may have the same hash.
        while (box != null && box.get() != container) {
            box = BY_IDENTITY.get(++key);
        }
        if (box == null) {
            if (BY_IDENTITY.size() > sweepAt) {
                BY_IDENTITY.values().removeIf(old -> old.get() == null);
                sweepAt += BY_IDENTITY.size();
            }
            box = new Box(container);
            BY_IDENTITY.put(key, box);
        }
        return box;
    }

    void takeOver(Box original) {
        number = original.number;
        used = true;
        head = -1;
        nulls = original.nulls;
        original.number = ++count;
        original.used = false;
        original.nulls = 0;
    }

    void reset() {
        used = false;
        measured = false;
        head = -1;
        nulls = 0;
    }

    /** A queue that is used again may pop the same index twice running, with a new item in it. */
    void refill(int index) {
        if (index <= head) {
            head = -1;
        }
    }
}
