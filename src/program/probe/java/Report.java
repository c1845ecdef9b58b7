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
                Box box = site.box(container);
                if (box.head >= 0 && container instanceof List) {
                    box.refill(size(container));
                }
                if (item == null) {
                    box.nulls++;
                }
                if (site.isAdd && !site.isPart) {
                    Looks.hold(site, box, container, Looks.Kind.SET);
                }
                site.on(container).report(box, item);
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
                Box box = site.box(container);
                if (item == null && box.nulls == 0) {
                    return;
                }
                Printed.reportIfGrown();
                if (!asWritten.onlyReads) {
                    box.nulls -= item == null ? 1 : 0;
                    holdQueue(site, box, container);
                }
                Looks.atPop(asWritten.onlyReads ? asWritten : site, box, item);
                site.report(box, item);
            } catch (RuntimeException unreadable) {
                // The event is lost.
            }
        }
    }

    private static void holdQueue(Site site, Box box, Object queue) {
        boolean isKnown = box.kind == Looks.Kind.LINE || box.kind == Looks.Kind.HEAP;
        if (!isKnown || !Looks.isSettled(box)) {
            boolean hasNoOrder = Containers.isHeap(queue) || queue instanceof Set;
            Looks.hold(site, box, queue, hasNoOrder ? Looks.Kind.HEAP : Looks.Kind.LINE);
        }
    }

    static void put(Site site, Object map, Object key, Object value) {
        if (!wants(map)) {
            return;
        }
        synchronized (EVENTS) {
            try {
                Box box = site.box(map);
                if (!site.isPart) {
                    Looks.hold(site, box, map, Looks.Kind.MAP);
                }
                site.begin(box);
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
            Box box = site.box(container);
            // An array is filled row by row, and that is one reset.
            if (box.used) {
                site.begin(box).end();
            }
            box.reset();
        }
    }

    /** The copy goes on under the number of the original, so that its items are not pushed twice. */
    static boolean handOver(Object original, Object copy) {
        if (!wants(original)) {
            return false;
        }
        synchronized (EVENTS) {
            Box box = Box.of(original);
            if (!box.used) {
                return false;
            }
            // It still holds the items, but its new number does not.
            Looks.release(box);
            Box.of(copy).takeOver(box);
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
                Box box = site.box(array);
                Looks.hold(site, box, array, Looks.Kind.ARRAY);
                if (!box.measured) {
                    shape(box, rank, array);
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
                Looks.neverLookAt(site.box(array));
                writeEvent(site, rank, array, value);
            } catch (RuntimeException unreadable) {
                // The event is lost.
            }
        }
    }

    private static void writeEvent(Site site, int rank, Object array, Object cell) {
        Box box = site.box(array);
        if (!box.measured) {
            shape(box, rank, array);
        }
        site.begin(box);
        for (int axis = 0; axis < rank; axis++) {
            EVENTS.number(Subscripts.taken(axis));
        }
        Item.writeCell(cell);
        EVENTS.end();
    }

    /** The array record, and the first look. */
    private static void shape(Box box, int rank, Object array) {
        // A loop may reset an array at each of its rows. So the rows are gone through again only if a look pays for it.
        if (box.extents == null || box.extents.length != rank || Looks.hasFirstLook(box)) {
            measure(box, rank, array);
        }
        box.extents[0] = size(array);
        EVENTS.begin("array").number(box.number).number(box.sharesRows ? 1 : 0);
        for (int extent : box.extents) {
            EVENTS.number(extent);
        }
        EVENTS.end();
        box.measured = true;
        Board.newArrays++;
        Looks.first(box);
    }

    private static void measure(Box box, int rank, Object array) {
        int[] extents = new int[rank];
        boolean shared = false;
        for (int axis = 0; axis < rank; axis++) {
            extents[axis] = size(array);
            if (axis + 1 < rank) {
                Object[] rows = array instanceof List ? ((List<?>) array).toArray() : (Object[]) array;
                shared |= rows.length > 1 && rows[1] != null && (rows[0] == rows[1] || repeatsLast(rows));
                array = longest(rows);
            }
        }
        box.extents = extents;
        box.sharesRows = shared;
    }

    /** For programs that count from 1, and leave row 0 alone. */
    private static boolean repeatsLast(Object[] rows) {
        return rows.length > 2 && rows[1] == rows[2];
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
