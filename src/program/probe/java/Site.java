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
    private static int declared;

    final String operation;
    final String name;
    /** Whether its container is reached through a subscript or a get, and so is one of many. */
    final boolean isPart;
    /** What the operation is, worked out once since every event asks. */
    final boolean isAdd;
    final boolean onlyReads;
    /** Null unless it reads a board. Such a site has no events. */
    final Board board;
    private final String line;
    private final List<String> fromSource;

    private final Map<List<String>, Integer> numberByLabels = new HashMap<>();
    private final Map<Long, Integer> numberByShape = new HashMap<>();
    /** The number of its last event, and the shape of that item. */
    private int number = -1;
    private long shape;
    private Site onHeap;
    private Box lastBox;

    Site(String operation, String line, String name, boolean isPart, List<String> fromSource) {
        this.operation = operation;
        this.line = line;
        this.name = name;
        this.isPart = isPart;
        this.isAdd = operation.equals("add");
        this.onlyReads = operation.equals("pop-next");
        this.board = operation.equals("read") ? Board.named(name) : null;
        this.fromSource = fromSource;
    }

    /** From a line that Patch wrote. */
    static Site parse(String text) {
        String[] words = text.split("\t");
        List<String> labels = Arrays.asList(words).subList(4, words.length);
        return new Site(words[0], words[1], words[2], words[3].equals("part"), labels);
    }

    /** A Queue variable may hold a heap, and only the running program can tell. */
    Site on(Object container) {
        if (isAdd || !Containers.isHeap(container)) {
            return this;
        }
        if (onHeap == null) {
            onHeap = new Site(operation.startsWith("push") ? "push-heap" : "pop-heap", line, name, isPart, fromSource);
        }
        return onHeap;
    }

    Box box(Object container) {
        if (lastBox == null || lastBox.get() != container) {
            lastBox = Box.of(container);
        }
        return lastBox;
    }

    /** Whether a write to this array needs no record before it. Nearly none does, so this takes no lock. */
    boolean isReadyFor(Object array) {
        Box box = lastBox;
        return box != null && box.get() == array && box.measured && Looks.isSettled(box);
    }

    /** Begins an event whose labels are those of the source. */
    Events begin(int object) {
        if (number < 0) {
            number = declare(fromSource);
        }
        return EVENTS.begin().number(number).number(object);
    }

    Events begin(Box box) {
        box.used = true;
        return begin(box.number);
    }

    /** Writes a whole event. */
    void report(Box box, Object item) {
        Item.read(item);
        if (number < 0 || shape != Item.shape()) {
            number = numberFor(item);
            shape = Item.shape();
        }
        begin(box);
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

    /** The item's own field names if it has any, and otherwise the names that Patch found in the source. */
    private List<String> labels(Object item) {
        List<String> labels = Item.labels(item);
        if (labels.isEmpty() || !(labels.get(0).isEmpty() || labels.get(0).startsWith("["))) {
            return labels;
        } else if (fromSource.isEmpty()) {
            return fromSource;
        }
        for (int i = 0; i < Math.min(labels.size(), fromSource.size()); i++) {
            // The name of item[i] does not fit item[i][0] or item[i].x.
            if (labels.get(i).isEmpty() || labels.get(i).equals("[" + i + "]")) {
                labels.set(i, fromSource.get(i));
            }
        }
        return labels;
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
