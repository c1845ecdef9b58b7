package bfscope;

import static bfscope.Events.EVENTS;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * One operation at one line. It is declared at its first event, when the item's field names are known. An item that
 * those labels do not fit, such as a null, has it declared again under another number.
 */
final class Site {
    /** Items of further shapes, such as ever longer paths, go without labels. */
    private static final int MAX_SHAPES = 8;
    /** How many site records there have been. */
    static int declared;

    final String operation;
    final String name;
    /** Whether its container is reached through a subscript or a get, and so is one of many. */
    final boolean isPart;
    /** What the operation is, worked out once since every event asks. */
    final boolean isAdd;
    final boolean onlyReads;
    /** Null unless it reads a board. Such a site has no events. */
    final Board board;
    /** The same for a graph. */
    final Graph graph;
    private final String line;
    private final List<String> sourceLabels;

    private final Map<List<String>, Integer> numberByLabels = new HashMap<>();
    private final Map<Long, Integer> numberByShape = new HashMap<>();
    /** The number of its last event, and the shape of that item. */
    private int number = -1;
    private long shape;
    private Site onHeap;
    private Known lastEntry;

    Site(String operation, String line, String name, boolean isPart, List<String> sourceLabels) {
        this.operation = operation;
        this.line = line;
        this.name = name;
        this.isPart = isPart;
        this.isAdd = operation.equals("add");
        this.onlyReads = operation.equals("pop-next");
        this.board = operation.equals("read") ? Board.named(name) : null;
        this.graph = operation.equals("graph") ? Graph.named(name) : null;
        this.sourceLabels = sourceLabels;
    }

    /** From a line that the patcher's Sites wrote. */
    static Site parse(String text) {
        String[] words = text.split("\t");
        String operation = words[0];
        String line = words[1];
        String name = words[2];
        boolean isPart = words[3].equals("part");
        List<String> labels = Arrays.asList(words).subList(4, words.length);
        return new Site(operation, line, name, isPart, labels);
    }

    /** A Queue variable may hold a heap, and only the running program can tell. */
    Site on(Object container) {
        if (isAdd || !Containers.isHeap(container)) {
            return this;
        }
        if (onHeap == null) {
            String heapOperation = operation.startsWith("push") ? "push-heap" : "pop-heap";
            onHeap = new Site(heapOperation, line, name, isPart, sourceLabels);
        }
        return onHeap;
    }

    Known entryOf(Object container) {
        if (lastEntry == null || lastEntry.get() != container) {
            lastEntry = Known.of(container);
        }
        return lastEntry;
    }

    /** Whether a write to this array needs no record before it. Nearly none does, so this takes no lock. */
    boolean isReadyFor(Object array) {
        Known entry = lastEntry;
        return entry != null && entry.get() == array && entry.measured && Looks.isSettled(entry);
    }

    /** Begins an event whose labels are those of the source. */
    Events begin(int object) {
        if (number < 0) {
            number = declare(sourceLabels);
        }
        return EVENTS.begin().number(number).number(object);
    }

    Events begin(Known entry) {
        entry.used = true;
        return begin(entry.number);
    }

    /** Writes a whole event. */
    void report(Known entry, Object item) {
        Item.read(item);
        if (number < 0 || shape != Item.shape()) {
            number = numberFor(item);
            shape = Item.shape();
        }
        begin(entry);
        Item.write();
        EVENTS.end();
    }

    private int numberFor(Object item) {
        Integer known = numberByShape.get(Item.shape());
        if (known != null) {
            return known;
        } else if (numberByShape.size() == MAX_SHAPES) {
            return declare(List.of());
        }
        int made = declare(item == null ? List.of() : labels(item));
        numberByShape.put(Item.shape(), made);
        return made;
    }

    /** The item's own field names if it has any, and otherwise the names that the patcher found in the source. */
    private List<String> labels(Object item) {
        List<String> labels = Item.labels(item);
        if (labels.isEmpty() || isFieldName(labels.get(0))) {
            return labels;
        } else if (sourceLabels.isEmpty()) {
            return sourceLabels;
        }
        for (int i = 0; i < Math.min(labels.size(), sourceLabels.size()); i++) {
            // The name of item[i] does not fit item[i][0] or item[i].x.
            if (labels.get(i).isEmpty() || labels.get(i).equals("[" + i + "]")) {
                labels.set(i, sourceLabels.get(i));
            }
        }
        return labels;
    }

    private static boolean isFieldName(String label) {
        return !label.isEmpty() && !label.startsWith("[");
    }

    private int declare(List<String> labels) {
        if (!numberByLabels.containsKey(labels)) {
            EVENTS.begin("site").number(declared).word(operation).word(line).word(name);
            for (String label : labels) {
                EVENTS.word(label);
            }
            EVENTS.end();
            numberByLabels.put(labels, declared++);
        }
        return numberByLabels.get(labels);
    }
}
