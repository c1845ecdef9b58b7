package bfscope;

import static bfscope.Containers.element;
import static bfscope.Containers.size;
import static bfscope.Events.EVENTS;

import java.util.List;
import java.util.Set;

/**
 * Turns what happened to a container into records: the event, and whatever has to come before it.
 *
 * <p>No exception gets out, since losing an event is better than crashing a program that works.
 */
final class Report {
    private Report() {}

    private static boolean wants(Object container) {
        return EVENTS.open && container != null;
    }

    /** A push, or an add to a set or to a list that is searched. */
    static void push(Site site, Object container, Object item) {
        if (!wants(container)) {
            return;
        }
        synchronized (EVENTS) {
            try {
                Known entry = site.entryOf(container);
                if (entry.head >= 0 && container instanceof List) {
                    entry.refill(size(container));
                }
                if (item == null) {
                    entry.nulls++;
                }
                if (site.isAdd && !site.isPart) {
                    Looks.hold(site, entry, container, Looks.Kind.SET);
                }
                site.on(container).report(entry, item);
                if (!site.isAdd) {
                    Nodes.report(item);
                }
            } catch (RuntimeException unreadable) {
                // The event is lost.
            }
        }
    }

    static void pop(Site asWritten, Object container, Object item) {
        if (!wants(container)) {
            return;
        }
        synchronized (EVENTS) {
            try {
                Site site = asWritten.on(container);
                Known entry = site.entryOf(container);
                if (item == null && entry.nulls == 0) {
                    return;
                }
                Printed.reportIfGrown();
                if (!asWritten.onlyReads) {
                    if (item == null) {
                        entry.nulls--;
                    }
                    holdQueue(site, entry, container);
                }
                Looks.atPop(asWritten.onlyReads ? asWritten : site, entry, item);
                site.report(entry, item);
            } catch (RuntimeException unreadable) {
                // The event is lost.
            }
        }
    }

    private static void holdQueue(Site site, Known entry, Object queue) {
        boolean isKnown = entry.kind == Looks.Kind.LINE || entry.kind == Looks.Kind.HEAP;
        if (!isKnown || !Looks.isSettled(entry)) {
            boolean hasNoOrder = Containers.isHeap(queue) || queue instanceof Set;
            Looks.hold(site, entry, queue, hasNoOrder ? Looks.Kind.HEAP : Looks.Kind.LINE);
        }
    }

    static void put(Site site, Object map, Object key, Object value) {
        if (!wants(map)) {
            return;
        }
        synchronized (EVENTS) {
            try {
                Known entry = site.entryOf(map);
                if (!site.isPart) {
                    Looks.hold(site, entry, map, Looks.Kind.MAP);
                }
                site.begin(entry);
                Item.read(key);
                Item.write();
                Item.writeCell(value);
                EVENTS.end();
            } catch (RuntimeException unreadable) {
                // The event is lost.
            }
        }
    }

    static void reset(Site site, Object container) {
        if (!wants(container)) {
            return;
        }
        synchronized (EVENTS) {
            Known entry = site.entryOf(container);
            // An array is filled row by row, and that is one reset.
            if (entry.used) {
                site.begin(entry).end();
            }
            entry.reset();
        }
    }

    /** The copy goes on under the number of the original, so that its items are not pushed twice. */
    static boolean handOver(Object original, Object copy) {
        if (!wants(original)) {
            return false;
        }
        synchronized (EVENTS) {
            Known entry = Known.of(original);
            if (!entry.used) {
                return false;
            }
            // It still holds the items, but its new number does not.
            Looks.release(entry);
            Known.of(copy).takeOver(entry);
            return true;
        }
    }

    /** Comes while the array is still as it was. */
    static void beforeWrite(Site site, int rank, Object array) {
        if (!wants(array) || site.isReadyFor(array)) {
            return;
        }
        synchronized (EVENTS) {
            try {
                Known entry = site.entryOf(array);
                Looks.hold(site, entry, array, Looks.Kind.ARRAY);
                if (!entry.measured) {
                    declareArray(entry, rank, array);
                }
            } catch (RuntimeException unreadable) {
                // The write is about to fail too.
            }
        }
    }

    /** The cell is read back, since the value of {@code a[i]++} is the old one. */
    static void write(Site site, int rank, Object array) {
        if (!wants(array)) {
            return;
        }
        synchronized (EVENTS) {
            try {
                Object cell = array;
                for (int axis = 0; axis < rank; axis++) {
                    cell = element(cell, Subscripts.taken(axis));
                }
                writeEvent(site, rank, array, cell);
            } catch (RuntimeException unreadable) {
                // The event is lost.
            }
        }
    }

    /** The value of a field stands for its whole element, which a look could not tell. */
    static void mark(Site site, int rank, Object array, Object value) {
        if (!wants(array)) {
            return;
        }
        synchronized (EVENTS) {
            try {
                Looks.neverLookAt(site.entryOf(array));
                writeEvent(site, rank, array, value);
            } catch (RuntimeException unreadable) {
                // The event is lost.
            }
        }
    }

    private static void writeEvent(Site site, int rank, Object array, Object cell) {
        Known entry = site.entryOf(array);
        if (!entry.measured) {
            declareArray(entry, rank, array);
        }
        site.begin(entry);
        for (int axis = 0; axis < rank; axis++) {
            EVENTS.number(Subscripts.taken(axis));
        }
        Item.writeCell(cell);
        EVENTS.end();
    }

    /** Writes the array record, and takes the first look. */
    private static void declareArray(Known entry, int rank, Object array) {
        // A loop may reset an array at each of its rows. So the rows are gone through again only if a look pays for it.
        if (entry.extents == null || entry.extents.length != rank || Looks.hasFirstLook(entry)) {
            measure(entry, rank, array);
        }
        entry.extents[0] = size(array);
        EVENTS.begin("array").number(entry.number).number(entry.sharesRows ? 1 : 0);
        for (int extent : entry.extents) {
            EVENTS.number(extent);
        }
        EVENTS.end();
        entry.measured = true;
        Board.newArrays++;
        Looks.lookFirst(entry);
    }

    private static void measure(Known entry, int rank, Object array) {
        int[] extents = new int[rank];
        boolean shared = false;
        for (int axis = 0; axis < rank; axis++) {
            extents[axis] = size(array);
            if (axis + 1 < rank) {
                Object[] rows = array instanceof List ? ((List<?>) array).toArray() : (Object[]) array;
                shared |= areShared(rows);
                array = longest(rows);
            }
        }
        entry.extents = extents;
        entry.sharesRows = shared;
    }

    /** Row 2 is compared as well, for programs that count from 1 and leave row 0 alone. */
    private static boolean areShared(Object[] rows) {
        if (rows.length < 2 || rows[1] == null) {
            return false;
        }
        return rows[0] == rows[1] || (rows.length > 2 && rows[1] == rows[2]);
    }

    private static Object longest(Object[] rows) {
        Object longest = null;
        for (Object row : rows) {
            if (row != null && (longest == null || size(row) > size(longest))) {
                longest = row;
            }
        }
        return longest;
    }
}
