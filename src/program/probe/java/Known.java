package bfscope;

import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;

/** What is known of one container. The reference is weak, so that a program can still drop its old arrays. */
final class Known extends WeakReference<Object> {
    private static final Map<Integer, Known> BY_IDENTITY = new HashMap<>();
    private static int count;
    /** How many entries make it worth looking for dead ones. It grows with those that stay alive. */
    private static int sweepAt = 1 << 16;

    int number = ++count;
    /** Whether it has had an event since it was made or reset. */
    boolean used;
    /** The index that was last popped, in a queue that is read by index. */
    int head = -1;
    /** The item that was there. A list may lose its first items, so that another comes to that index. */
    Object headItem;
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

    private Known(Object container) {
        super(container);
    }

    static Known of(Object container) {
        int key = System.identityHashCode(container);
        Known entry = BY_IDENTITY.get(key);
        // Two containers may have the same hash.
        while (entry != null && entry.get() != container) {
            entry = BY_IDENTITY.get(++key);
        }
        if (entry == null) {
            if (BY_IDENTITY.size() > sweepAt) {
                sweep();
            }
            entry = new Known(container);
            BY_IDENTITY.put(key, entry);
        }
        return entry;
    }

    private static void sweep() {
        BY_IDENTITY.values().removeIf(entry -> entry.get() == null);
        sweepAt += BY_IDENTITY.size();
    }

    /** Lets a copy of a queue go on under the number of the queue, which gets a new one. */
    void takeOver(Known original) {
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
