package bfscope;

import static bfscope.Events.EVENTS;

import java.util.HashMap;
import java.util.Map;

/** A name that the loop of a search only reads, and the last array that it has stood for. */
final class Board {
    private static final Map<String, Board> BY_NAME = new HashMap<>();
    /** How many array records there have been. A new visited may go with a board that was changed unseen. */
    static long newArrays;

    /** Holds the array, and counts what its looks have cost. */
    private final Looks.Name name;
    private long nextLookAt;
    private long newArraysAtLastRead;

    private Board(String text) {
        name = new Looks.Name(text);
    }

    static Board named(String text) {
        return BY_NAME.computeIfAbsent(text, Board::new);
    }

    /** Whether a read of this array needs no look before it. Nearly none does, so this takes no lock. */
    boolean hasSeen(Object array) {
        return !mayBeNew(array) && Looks.pops() < nextLookAt;
    }

    private boolean mayBeNew(Object array) {
        return array != name.container || newArraysAtLastRead != newArrays;
    }

    void read(Object array, int rank) {
        synchronized (EVENTS) {
            boolean isDue = Looks.pops() >= nextLookAt || (mayBeNew(array) && name.canPayForFirstOrLast());
            name.container = array;
            newArraysAtLastRead = newArrays;
            if (array != null && isDue) {
                Looks.atRead(name, rank);
            }
            nextLookAt = Math.max(name.nextLookAt(), Looks.pops() + 1);
        }
    }
}
