package bfscope;

import static bfscope.Containers.element;
import static bfscope.Containers.size;
import static bfscope.Events.EVENTS;

import java.util.Collection;
import java.util.Map;

/** Writes one look at a graph, and counts what it costs. See "Graphs" in docs/probes.md. */
final class Rows {
    private static final int CELLS_PER_COST = 32;

    private long values;
    private long cells;

    /** Begins the record. The holder is a length, "map" or "nodes". */
    Rows(String name, String holder) {
        EVENTS.begin("look").word("graph").number(0).word(name).word(holder);
    }

    /** Looks at an array, a list or a map of rows. Returns what that has cost. */
    static long look(String name, Object container) {
        Rows rows = null;
        try {
            if (container instanceof Map) {
                rows = new Rows(name, "map");
                rows.writeMap(readable(container));
            } else {
                rows = new Rows(name, Integer.toString(size(readable(container))));
                rows.writeArray(container);
            }
            rows.end();
        } catch (RuntimeException | VirtualMachineError | LinkageError unreadable) {
            // The program must not notice. It may well have room enough for itself.
            EVENTS.dropLook();
            new Rows(name, "unknown").end();
        }
        return rows == null ? Looks.COST_OF_LOOK : rows.cost();
    }

    private static Object readable(Object container) {
        if (!Looks.canLookAt(container)) {
            throw new IllegalStateException("Reading it may run the learner's code");
        }
        return container;
    }

    private void writeMap(Object map) {
        for (Map.Entry<?, ?> row : ((Map<?, ?>) map).entrySet()) {
            writeKey(row.getKey());
            writeEntries(entriesOf(row.getValue()));
        }
    }

    private void writeArray(Object array) {
        Object[] rows = array instanceof Collection ? ((Collection<?>) array).toArray() : (Object[]) array;
        cells += rows.length;
        for (int index = 0; index < rows.length; index++) {
            Object entries = entriesOf(rows[index]);
            if (size(entries) > 0) {
                writeKey(index);
                writeEntries(entries);
            }
        }
    }

    /** As an array. An entry of a map is its key and its value. */
    private static Object entriesOf(Object row) {
        if (row == null) {
            return new Object[0];
        } else if (row instanceof Map) {
            return ((Map<?, ?>) readable(row)).entrySet().toArray();
        }
        return row instanceof Collection ? ((Collection<?>) readable(row)).toArray() : row;
    }

    /** Begins a row. */
    void writeKey(Object key) {
        EVENTS.makeRoom();
        Item.writeCell(key);
        values++;
    }

    /** Writes the entries in this array, and ends the row. */
    void writeEntries(Object entries) {
        int length = size(entries);
        cells += length;
        int start = 0;
        while (start < length) {
            Object entry = element(entries, start);
            int end = start + 1;
            // Only a number is compared, since the learner's own equals must not run.
            while (end < length && Item.isNumber(entry) && entry.equals(element(entries, end))) {
                end++;
            }
            writeRun(entry, end - start);
            start = end;
        }
        EVENTS.symbol(';');
    }

    private void writeRun(Object entry, int count) {
        EVENTS.makeRoom();
        Item.read(entry);
        Item.write();
        values += Item.count();
        EVENTS.symbol(',');
        if (count > 1) {
            EVENTS.repeat(count - 1);
        }
    }

    void end() {
        EVENTS.endLook();
    }

    long cost() {
        return Looks.COST_OF_LOOK + values + cells / CELLS_PER_COST;
    }
}
