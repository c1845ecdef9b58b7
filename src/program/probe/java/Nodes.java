package bfscope;

import static bfscope.Events.EVENTS;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Looks at objects that point to each other, and tells which of them a push queues. See docs/probes.md. */
final class Nodes {
    /** docs/probes.md sets this limit. */
    private static final int MAX_STRANGERS = 16;

    /** The objects of the last look. */
    private static Map<Object, Integer> numbers = new IdentityHashMap<>();
    /** How many pushes in a row were of an object that had no number. */
    private static int strangers;
    private static long spent;

    private Nodes() {}

    /** Comes just after the event of a push. */
    static void report(Object item) {
        if (strangers >= MAX_STRANGERS || !mayHoldNode(item) || !EVENTS.open) {
            return;
        }
        Object node = nodeIn(item);
        Integer number = numbers.get(node);
        strangers = number == null ? strangers + 1 : 0;
        // A new search from the root may find the tree changed.
        boolean isStart = node != null && (number == null || number == 0);
        if (isStart && spent <= Looks.ALLOWANCES_AT_ENDS * Looks.ALLOWANCE + Graph.EARNED * Looks.pops()) {
            lookFrom(node);
            number = numbers.get(node);
        }
        if (number != null) {
            EVENTS.begin("node").number(number).end();
        }
    }

    private static boolean mayHoldNode(Object item) {
        return isOwn(item) || item instanceof Object[] || item instanceof Map.Entry;
    }

    /** Whether this is an object of the learner's own class. */
    private static boolean isOwn(Object thing) {
        return thing != null && !Containers.isJdks(thing.getClass()) && !thing.getClass().isArray()
                && !(thing instanceof Enum);
    }

    /** The item itself, or one of its parts, as in a pair of a node and its depth. Null if it has none. */
    private static Object nodeIn(Object item) {
        if (isNode(item)) {
            return item;
        }
        for (Object part : partsOf(item)) {
            if (isNode(part)) {
                return part;
            }
        }
        return null;
    }

    private static boolean isNode(Object thing) {
        return isOwn(thing) && (numbers.containsKey(thing) || !links(thing).isEmpty());
    }

    /** Numbers all that can be reached from the root, and writes their rows. */
    private static void lookFrom(Object root) {
        Rows rows = new Rows("-", "nodes");
        try {
            numbers = new IdentityHashMap<>();
            numbers.put(root, 0);
            List<Object> walked = new ArrayList<>(List.of(root));
            for (int head = 0; head < walked.size(); head++) {
                List<Integer> entries = new ArrayList<>();
                for (Object linked : links(walked.get(head))) {
                    if (numbers.putIfAbsent(linked, walked.size()) == null) {
                        walked.add(linked);
                    }
                    entries.add(numbers.get(linked));
                }
                rows.writeKey(labelOf(walked.get(head)));
                rows.writeEntries(entries.toArray());
            }
            rows.end();
        } catch (RuntimeException | VirtualMachineError | LinkageError unreadable) {
            EVENTS.dropLook();
            numbers.clear();
        }
        spent += rows.cost();
    }

    /** Its first number or text. */
    private static Object labelOf(Object node) {
        for (Object part : partsOf(node)) {
            if (part instanceof Number || part instanceof String || part instanceof Character) {
                return part;
            }
        }
        return "";
    }

    /** The objects of its own class that a node points to: by a field, in a list, or by the edges in a list. */
    private static List<Object> links(Object node) {
        List<Object> links = new ArrayList<>();
        for (Object part : partsOf(node)) {
            if (node.getClass().isInstance(part)) {
                links.add(part);
            } else if (!isOwn(part)) {
                links.addAll(linksInList(node, partsOf(part)));
            }
        }
        return links;
    }

    /** Nothing if it is the list or the grid of all nodes, which a node may keep at hand. */
    private static List<Object> linksInList(Object node, List<Object> entries) {
        List<Object> links = new ArrayList<>();
        for (Object entry : entries) {
            List<Object> ends = node.getClass().isInstance(entry) ? new ArrayList<>(List.of(entry)) : partsOf(entry);
            ends.removeIf(end -> !node.getClass().isInstance(end));
            if (entry == node || ends.size() > 2) {
                return List.of();
            }
            // An edge may name both of its ends.
            ends.removeIf(end -> end == node);
            links.addAll(ends);
        }
        return links;
    }

    private static List<Object> partsOf(Object thing) {
        List<Object> parts = new ArrayList<>();
        if (isOwn(thing)) {
            addFields(thing, thing.getClass(), parts);
        } else if (thing instanceof Object[]) {
            parts.addAll(Arrays.asList((Object[]) thing));
        } else if (thing instanceof Map.Entry) {
            parts.add(((Map.Entry<?, ?>) thing).getKey());
            parts.add(((Map.Entry<?, ?>) thing).getValue());
        } else if (thing instanceof Collection && Looks.canLookAt(thing)) {
            parts.addAll((Collection<?>) thing);
        } else if (thing instanceof Map && Looks.canLookAt(thing)) {
            parts.addAll(((Map<?, ?>) thing).keySet());
            parts.addAll(((Map<?, ?>) thing).values());
        }
        return parts;
    }

    private static void addFields(Object owner, Class<?> type, List<Object> parts) {
        if (Containers.isJdks(type)) {
            return;
        }
        addFields(owner, type.getSuperclass(), parts);
        for (Field field : type.getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic() && field.trySetAccessible()) {
                parts.add(Item.valueOf(field, owner));
            }
        }
    }
}
