package bfscope;

import static bfscope.Containers.element;
import static bfscope.Containers.size;
import static bfscope.Events.EVENTS;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/**
 * What the patched program calls, to have it written down what happens to its containers. See docs/probes.md.
 *
 * <p>Each method hands back the value that it was given, so it can stand in the middle of any expression.
 */
public final class Probe {
    static final List<Site> SITES = new ArrayList<>();
    /** The keys and values of calls under way. A stack, since {@code memo.put(key, search(...))} may nest. */
    private static final List<Object> KEPT = new ArrayList<>();

    /** How many times as much stack a call may take, once the JIT has put the probe's calls into it. */
    private static final int STACK_GROWTH = 8;
    /** A thread is given no more than this unasked, since an endless recursion fills all that there is. */
    private static final long MAX_GROWN_STACK = 1L << 30;

    private Probe() {}

    public static void main(String[] args) throws Throwable {
        Runner.run(args);
    }

    // Queues.

    /** {@code q.add(push(site, q, item))} */
    public static <T> T push(int site, Object container, T item) {
        Report.push(SITES.get(site), container, item);
        return item;
    }

    /** {@code q.addAll(pushAll(site, q, items))} */
    public static <T> T pushAll(int site, Object container, T items) {
        if (items != null) {
            for (Object item : (Collection<?>) items) {
                Report.push(SITES.get(site), container, item);
            }
        }
        return items;
    }

    /** {@code q = made(site, new ArrayDeque<>(items))} */
    public static <T> T made(int site, T container) {
        return pushAll(site, container, container);
    }

    /** {@code q.addAll(moveAll(site, q, next))}, where the pushes to the next level were reported already. */
    public static <T> T moveAll(int site, Collection<?> queue, T next) {
        if (queue != null && queue.isEmpty() && Report.handOver(next, queue)) {
            return next;
        }
        return pushAll(site, queue, next);
    }

    /** {@code q = copied(site, next, new ArrayDeque<>(next))}, where the pushes to next were reported already. */
    public static <T> T copied(int site, Object next, T queue) {
        return Report.handOver(next, queue) ? queue : made(site, queue);
    }

    /** {@code pop(site, q, q.poll())} */
    public static <T> T pop(int site, Object container, T item) {
        Report.pop(SITES.get(site), container, item);
        return item;
    }

    /** {@code for (Item item : each(site, level))} */
    public static <T> Iterable<T> each(int site, Iterable<T> level) {
        return () -> new Iterator<T>() {
            private final Iterator<T> items = level.iterator();

            @Override
            public boolean hasNext() {
                return items.hasNext();
            }

            @Override
            public T next() {
                return pop(site, level, items.next());
            }
        };
    }

    /** {@code q[head(site, q, i)]} or {@code q.get(head(site, q, i))} */
    public static int head(int site, Object queue, int index) {
        synchronized (EVENTS) {
            boolean isItem = EVENTS.open && queue != null && 0 <= index && index < size(queue);
            if (!isItem) {
                return index;
            }
            Known entry = Known.of(queue);
            Object item = element(queue, index);
            // q[i][0] and then q[i][1] are one pop.
            if (entry.head != index || (queue instanceof List && entry.headItem != item)) {
                pop(site, queue, item);
                entry.head = index;
                entry.headItem = item;
            }
        }
        return index;
    }

    /** {@code stored(site, q, q[at(tail++)] = item)} */
    public static <T> T stored(int site, Object queue, T value) {
        synchronized (EVENTS) {
            Subscripts.take(1);
            int index = Subscripts.taken(0);
            if (EVENTS.open && 0 <= index && index < size(queue)) {
                Known.of(queue).refill(index);
                push(site, queue, element(queue, index));
            }
        }
        return value;
    }

    // Arrays.

    /** Keeps a subscript for {@link #wrote} or {@link #stored}, so that it is worked out only once. */
    public static int at(int subscript) {
        Subscripts.keep(subscript);
        return subscript;
    }

    /** {@code row[at(x, y)]}, after {@code int[] row = a[x]}. */
    public static int at(int row, int subscript) {
        Subscripts.keep(row);
        return at(subscript);
    }

    /** Comes before the write, for the first look: see {@link #wrote}. */
    public static Object writing(int site, int rank, Object array) {
        Report.beforeWrite(SITES.get(site), rank, array);
        return array;
    }

    /** {@code wrote(site, 2, writing(site, 2, a), a[at(x)][at(y)] = value)} */
    public static <T> T wrote(int site, int rank, Object array, T value) {
        Subscripts.take(rank);
        Report.write(SITES.get(site), rank, array);
        return value;
    }

    /** {@code reading(site, 2, board)[x][y]} */
    public static <T> T reading(int site, int rank, T array) {
        Board board = SITES.get(site).board;
        if (!board.hasSeen(array)) {
            board.read(array, rank);
        }
        return array;
    }

    /** {@code readingRow(site, adj)[u]} */
    public static <T> T readingRow(int site, T graph) {
        SITES.get(site).graph.read(graph);
        return graph;
    }

    /** {@code changingRow(adj)[u].add(v)} */
    public static <T> T changingRow(T graph) {
        Graph.change(graph);
        return graph;
    }

    /** {@code marked(site, 1, nodes, nodes[at(v)].seen = value)} */
    public static <T> T marked(int site, int rank, Object array, T value) {
        Subscripts.take(rank);
        Report.mark(SITES.get(site), rank, array, value);
        return value;
    }

    /** {@code reset(site, q, q).clear()} or {@code Arrays.fill(reset(site, a, a[x]), value)} */
    public static <T> T reset(int site, Object container, T part) {
        Report.reset(SITES.get(site), container);
        return part;
    }

    // Sets and maps.

    /** Keeps an argument until it is known what the call did with it. */
    public static <T> T keep(T argument) {
        synchronized (EVENTS) {
            KEPT.add(argument);
        }
        return argument;
    }

    private static Object takeKept() {
        synchronized (EVENTS) {
            return KEPT.remove(KEPT.size() - 1);
        }
    }

    /** {@code added(site, set, set.add(keep(key)))} */
    public static boolean added(int site, Object set, boolean isNew) {
        Object key = takeKept();
        if (isNew) {
            push(site, set, key);
        }
        return isNew;
    }

    /** {@code map.put(keep(key), put(site, map, value))} */
    public static <T> T put(int site, Object map, T value) {
        Report.put(SITES.get(site), map, takeKept(), value);
        return value;
    }

    /** {@code putIfAbsent(site, map, map.putIfAbsent(keep(key), keep(value)))} */
    public static <T> T putIfAbsent(int site, Object map, T oldValue) {
        Object value = takeKept();
        Object key = takeKept();
        if (oldValue == null) {
            Report.put(SITES.get(site), map, key, value);
        }
        return oldValue;
    }

    /** {@code merged(site, map, map.merge(keep(key), ...))}, and so for compute. Null means that there is no entry. */
    public static <T> T merged(int site, Object map, T value) {
        Object key = takeKept();
        if (value != null) {
            Report.put(SITES.get(site), map, key, value);
        }
        return value;
    }

    /** {@code computed(site, map, entries(map), map.computeIfAbsent(keep(key), ...))} */
    public static <T> T computed(int site, Map<?, ?> map, int entriesBefore, T value) {
        merged(site, map, entries(map) > entriesBefore ? value : null);
        return value;
    }

    /** The size of a map, or 0 if it is not safe to ask. */
    public static int entries(Map<?, ?> map) {
        synchronized (EVENTS) {
            if (map == null || !Containers.isReadable(map.getClass())) {
                return 0;
            }
        }
        return map.size();
    }

    // Threads and endings.

    /** {@code new Thread(null, task, name, stackSize(bytes))} */
    public static long stackSize(long bytes) {
        return Math.max(bytes, Math.min(bytes * STACK_GROWTH, MAX_GROWN_STACK));
    }

    /** Stands before a return that passes a pop by. */
    public static void leaving(int line) {
        Runner.returnLine = line;
    }

    /** {@code System.exit(exiting(line, status))}. The last looks are taken here, on the program's own thread. */
    public static int exiting(int line, int status) {
        synchronized (EVENTS) {
            Runner.exitLine = line;
            Looks.atEnd();
        }
        return status;
    }

    /** {@code runtime.halt(halting(line, status))}, which runs no shutdown hook. */
    public static int halting(int line, int status) {
        Runner.exitLine = line;
        Runner.finish();
        return status;
    }
}
