package bfscope;

import static bfscope.Containers.element;
import static bfscope.Containers.size;
import static bfscope.Events.EVENTS;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Flattens an item into numbers and texts, without running any of the learner's code. It holds the last one read. */
final class Item {
    /** Of a longer item, such as a path, this many values are kept at each end. */
    private static final int EACH_END = 16;
    private static final int MAX_VALUES = 2 * EACH_END;
    /** Ends the walk of an item that holds itself. */
    private static final int MAX_DEPTH = 4;
    /** A field with more cells than this is a copy of the board, and would crowd out the fields after it. */
    private static final int MAX_CELLS = 16;
    /** A large prime, so that two shapes seldom have the same hash. */
    private static final long HASH_FACTOR = 1_000_003;
    private static final Map<Class<?>, Field[]> FIELDS = new HashMap<>();

    /** A value is its text, or its number where that is null. See {@link #slot} for the order. */
    private static final long[] NUMBERS = new long[MAX_VALUES];
    private static final String[] TEXTS = new String[MAX_VALUES];
    private static final String[] LABELS = new String[MAX_VALUES];
    private static int count;
    private static long shape;

    private Item() {}

    static void read(Object item) {
        read(item, null);
    }

    /** Labels are slow to build, so they are built only from a label that is not null. */
    private static void read(Object item, String label) {
        count = 0;
        shape = item == null ? 0 : 1;
        walk(item, label, 0);
    }

    /** A hash of the way to each value, so items of one shape have the same labels. */
    static long shape() {
        return shape;
    }

    /** How many values were read, with those that were not kept. */
    static int count() {
        return count;
    }

    static void write() {
        for (int i = 0; i < count; i = next(i)) {
            if (TEXTS[slot(i)] == null) {
                EVENTS.number(NUMBERS[slot(i)]);
            } else {
                EVENTS.text(TEXTS[slot(i)]);
            }
        }
    }

    /** One for each value that is written. */
    static List<String> labels(Object item) {
        read(item, "");
        List<String> labels = new ArrayList<>();
        for (int i = 0; i < count; i = next(i)) {
            labels.add(LABELS[slot(i)]);
        }
        return labels;
    }

    /** The second half is a ring, which ends up with the last values. */
    private static int slot(int index) {
        return index < EACH_END ? index : EACH_END + index % EACH_END;
    }

    private static int next(int index) {
        return next(index, count);
    }

    /** Skips the middle of what is too long. */
    private static int next(int index, int length) {
        return index + 1 == EACH_END ? Math.max(EACH_END, length - EACH_END) : index + 1;
    }

    // A cell of an array, or a map's value, is always one value.

    static void writeCell(Object cell) {
        if (isNumber(cell)) {
            EVENTS.number(number(cell));
        } else {
            EVENTS.text(cellText(cell));
        }
    }

    /** For a cell that is no number. An object is its values, joined by commas. */
    static String cellText(Object cell) {
        read(cell);
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < count; i = next(i)) {
            text.append(i == 0 ? "" : ",");
            text.append(TEXTS[slot(i)] == null ? Long.toString(NUMBERS[slot(i)]) : TEXTS[slot(i)]);
        }
        return text.toString();
    }

    static boolean isNumber(Object value) {
        return value instanceof Integer || value instanceof Boolean || value instanceof Long || value instanceof Short
                || value instanceof Byte;
    }

    static long number(Object value) {
        if (value instanceof Boolean) {
            return (Boolean) value ? 1 : 0;
        }
        return ((Number) value).longValue();
    }

    private static boolean isText(Object value) {
        return value == null || value instanceof String || value instanceof Character || value instanceof StringBuilder
                || (value instanceof Number && Containers.isJdks(value.getClass()));
    }

    // From an item to its values.

    private static void walk(Object part, String label, int depth) {
        if (depth > MAX_DEPTH) {
            return;
        }
        if (isNumber(part)) {
            add(number(part), null, label);
        } else if (part instanceof int[] && label == null && depth < MAX_DEPTH) {
            walkInts((int[]) part);
        } else if (isText(part)) {
            add(0, String.valueOf(part), label);
        } else if (part instanceof Enum) {
            add(0, ((Enum<?>) part).name(), label);
        } else if (part.getClass().isArray()) {
            walkElements(part, label, depth);
        } else if (part instanceof Collection && Containers.isReadable(part.getClass())) {
            walkElements(indexable((Collection<?>) part), label, depth);
        } else if (part instanceof Map.Entry && Containers.isJdks(part.getClass())) {
            walkField(((Map.Entry<?, ?>) part).getKey(), label, "key", depth);
            walkField(((Map.Entry<?, ?>) part).getValue(), label, "value", depth);
        } else {
            for (Field field : fields(part.getClass())) {
                Object value = valueOf(field, part);
                if (cells(value) <= MAX_CELLS) {
                    walkField(value, label, field.getName(), depth);
                }
            }
        }
    }

    /** As {@link #walkElements}, but with no boxing, since this is the most usual item. */
    private static void walkInts(int[] array) {
        for (int i = 0; i < array.length; i = next(i, array.length)) {
            addToShape(i);
            add(array[i], null, null);
        }
    }

    private static void walkElements(Object array, String label, int depth) {
        int length = size(array);
        for (int i = 0; i < length; i = next(i, length)) {
            addToShape(i);
            walk(element(array, i), label == null ? null : label + "[" + i + "]", depth + 1);
        }
    }

    private static void walkField(Object value, String label, String name, int depth) {
        addToShape(name.hashCode());
        walk(value, label == null ? null : fieldLabel(label, name), depth + 1);
    }

    private static String fieldLabel(String owner, String name) {
        return owner.isEmpty() ? name : owner + "." + name;
    }

    private static void add(long number, String text, String label) {
        int slot = slot(count++);
        NUMBERS[slot] = number;
        TEXTS[slot] = text;
        if (label != null) {
            LABELS[slot] = label;
        }
        addToShape(-1);
    }

    private static void addToShape(int step) {
        shape = shape * HASH_FACTOR + step;
    }

    /** A list or an array. A set has no last values to speak of, so a large one need not be walked to its end. */
    private static Object indexable(Collection<?> items) {
        if (items instanceof List) {
            return items;
        } else if (!(items instanceof Set) || items.size() <= MAX_VALUES) {
            return items.toArray();
        }
        Object[] first = new Object[MAX_VALUES];
        Iterator<?> iterator = items.iterator();
        for (int i = 0; i < first.length; i++) {
            first[i] = iterator.next();
        }
        return first;
    }

    private static int cells(Object value) {
        if (value == null || !value.getClass().isArray()) {
            return 1;
        }
        boolean hasRows = value.getClass().getComponentType().isArray() && size(value) > 0;
        return size(value) * (hasRows ? cells(element(value, 0)) : 1);
    }

    static Object valueOf(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException hidden) {
            return null;
        }
    }

    private static Field[] fields(Class<?> type) {
        Field[] known = FIELDS.get(type);
        if (known == null) {
            List<Field> fields = new ArrayList<>();
            if (type.getSuperclass() != null) {
                fields.addAll(Arrays.asList(fields(type.getSuperclass())));
            }
            for (Field field : type.getDeclaredFields()) {
                if (isState(field)) {
                    fields.add(field);
                }
            }
            known = fields.toArray(new Field[0]);
            FIELDS.put(type, known);
        }
        return known;
    }

    /** A pointer to the parent, or a list of the path so far, tells how a state was reached and not what it is. */
    private static boolean isState(Field field) {
        Class<?> owner = field.getDeclaringClass();
        if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic() || field.getType() == owner
                || Collection.class.isAssignableFrom(field.getType())) {
            return false;
        }
        // Of the JDK's classes, such as java.awt.Point, only the public fields may be read.
        return owner.getModule().isNamed() ? Modifier.isPublic(field.getModifiers()) : field.trySetAccessible();
    }
}
