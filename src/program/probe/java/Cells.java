package bfscope;

import static bfscope.Containers.element;
import static bfscope.Containers.size;
import static bfscope.Events.EVENTS;

import java.util.Arrays;
import java.util.List;

/** Writes the extents and the cells of an array, or of lists in a list, for one look. */
final class Cells {
    /** The price that docs/probes.md gives. */
    private static final int CELLS_PER_COST = 32;
    /** Fetching a row takes about as long as passing over this many cells. It matters where rows are short. */
    private static final int CELLS_PER_ROW = 8;
    /** What the last cell was, if it was no text. */
    private static final Object NUMBER = new Object();
    private static final Object MISSING = new Object();

    private final int[] extents;
    /** The last cell: its text, NUMBER or MISSING. */
    private Object last;
    private long lastNumber;
    /** How often the last cell has come again since it was written. */
    private long repeats;
    /** What the look pays for: the values that it has read, and the cells that it has passed over. */
    private long values;
    private long passed;

    Cells(int rank) {
        extents = new int[rank];
    }

    void write(Object array) {
        measure(array, 0);
        for (int extent : extents) {
            if (extent == 0) {
                throw new IllegalStateException("The array's size is not known");
            }
            EVENTS.number(extent);
        }
        EVENTS.symbol(';');
        passed += cellsUnder(0);
        writePart(array, 0);
        endRun();
    }

    /** What the look has cost so far. */
    long cost() {
        return values + passed / CELLS_PER_COST;
    }

    private void measure(Object part, int axis) {
        if (part == null) {
            return;
        } else if (part instanceof String) {
            part = asArray(part);
        } else if (!part.getClass().isArray() && !Looks.canLookAt(part)) {
            throw new IllegalStateException("The row is of the learner's own class");
        }
        passed += CELLS_PER_ROW;
        extents[axis] = Math.max(extents[axis], size(part));
        if (axis + 1 < extents.length) {
            for (Object row : (Object[]) asArray(part)) {
                measure(row, axis + 1);
            }
        }
    }

    private static Object asArray(Object part) {
        if (part instanceof String) {
            return ((String) part).toCharArray();
        }
        return part instanceof List ? ((List<?>) part).toArray() : part;
    }

    private long cellsUnder(int axis) {
        return axis == extents.length ? 1 : Math.multiplyExact(cellsUnder(axis + 1), extents[axis]);
    }

    private void writePart(Object part, int axis) {
        Object array = part == null ? new Object[0] : asArray(part);
        if (axis + 1 < extents.length) {
            for (Object row : (Object[]) array) {
                writePart(row, axis + 1);
            }
        } else if (array instanceof int[]) {
            writeInts((int[]) array);
        } else {
            writeRow(array);
        }
        if (size(array) < extents[axis]) {
            missing((extents[axis] - size(array)) * cellsUnder(axis + 1));
        }
    }

    /** Distances differ from cell to cell, so these must be quick even with no runs. */
    private void writeInts(int[] row) {
        int end = 0;
        while (end < row.length) {
            int start = end++;
            while (end < row.length && row[end] == row[start]) {
                end++;
            }
            number(row[start], end - start);
        }
    }

    private void writeRow(Object row) {
        int length = size(row);
        int start = 0;
        while (start < length) {
            int more = sameAfter(row, start, length);
            int times = more < 0 ? length - start : more + 1;
            Object cell = element(row, start);
            if (Item.isNumber(cell)) {
                number(Item.number(cell), times);
            } else {
                text(Item.cellText(cell), times);
            }
            start += times;
        }
    }

    /** How many cells after the one at start are the same, or -1 if all are. It lays the row on itself, one cell on. */
    private static int sameAfter(Object row, int start, int end) {
        if (row instanceof boolean[]) {
            return Arrays.mismatch((boolean[]) row, start, end - 1, (boolean[]) row, start + 1, end);
        } else if (row instanceof char[]) {
            return Arrays.mismatch((char[]) row, start, end - 1, (char[]) row, start + 1, end);
        } else if (row instanceof long[]) {
            return Arrays.mismatch((long[]) row, start, end - 1, (long[]) row, start + 1, end);
        } else if (row instanceof byte[]) {
            return Arrays.mismatch((byte[]) row, start, end - 1, (byte[]) row, start + 1, end);
        } else if (row instanceof short[]) {
            return Arrays.mismatch((short[]) row, start, end - 1, (short[]) row, start + 1, end);
        } else if (row instanceof double[]) {
            return Arrays.mismatch((double[]) row, start, end - 1, (double[]) row, start + 1, end);
        } else if (row instanceof float[]) {
            return Arrays.mismatch((float[]) row, start, end - 1, (float[]) row, start + 1, end);
        }
        // Here mismatch would call the learner's equals.
        Object[] cells = (Object[]) row;
        int next = start + 1;
        while (next < end && cells[next] == cells[start]) {
            next++;
        }
        return next - start - 1;
    }

    private void number(long number, long times) {
        if (last != NUMBER || lastNumber != number) {
            beginRun(NUMBER).number(number);
            lastNumber = number;
            values++;
        }
        repeats += times;
    }

    private void text(String text, long times) {
        if (!text.equals(last)) {
            beginRun(text).text(text);
        }
        // An object takes as long to read whether or not it is then sent.
        values += Math.max(1, Item.count());
        repeats += times;
    }

    private void missing(long times) {
        if (last != MISSING) {
            beginRun(MISSING).symbol('_');
            values++;
        }
        repeats += times;
    }

    private Events beginRun(Object cell) {
        endRun();
        EVENTS.makeRoom();
        last = cell;
        // The first cell of a run is no repeat.
        repeats = -1;
        return EVENTS;
    }

    private void endRun() {
        if (repeats > 0) {
            EVENTS.repeat(repeats);
        }
    }
}
