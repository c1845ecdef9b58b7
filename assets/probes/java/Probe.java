package bfscope;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.ref.WeakReference;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.locks.LockSupport;

/**
 * Runs the program that Patch built, and writes down what happens to its containers. See docs/probes.md.
 *
 * <p>The patched program calls the public methods. Each hands back the value that it was given, so it can stand in the
 * middle of any expression.
 */
public final class Probe {
    private static final List<Site> SITES = new ArrayList<>();
    private static final Events EVENTS = new Events();

    /** Room for {@code best[x][y] = search(...)} a million calls deep. */
    private static final int RING = 1 << 21;
    /** The subscripts of writes under way. A ring, so that a write which throws cannot make it overflow. */
    private static final int[] SUBSCRIPTS = new int[RING];
    private static int top;
    private static Object heldKey;

    /** How many times as much stack a call may take, once the JIT has put the probe's calls into it. */
    private static final int STACK_GROWTH = 8;
    /** A thread is given no more than this unasked, since an endless recursion fills all that there is. */
    private static final long MAX_GROWN_STACK = 1L << 30;
    /** Often enough that a stop feels prompt. */
    private static final long POLL_NANOSECONDS = 40_000_000;
    /** Enough to get from inside the JDK to the learner's code. A whole stack may have millions. */
    private static final int FRAMES_SEARCHED = 200;
    /** The exit code of a process that was asked to end. */
    private static final int STOPPED = 143;

    /** The name of the watched file, as stack frames have it. */
    private static String fileName;
    /** Let go of after a crash, so that there is room to report even a full heap. */
    private static byte[] reserve = new byte[4 << 20];

    private Probe() {}

    // What the patched program calls.

    /** {@code q.add(push(site, q, item))} */
    public static <T> T push(int site, Object container, T item) {
        report(site, container, item);
        return item;
    }

    /** {@code q.addAll(pushAll(site, q, items))} */
    public static <T> T pushAll(int site, Object container, T items) {
        if (items != null) {
            for (Object item : (Collection<?>) items) {
                report(site, container, item);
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
        return queue != null && queue.isEmpty() && handOver(next, queue) ? next : pushAll(site, queue, next);
    }

    /** {@code q = copied(site, next, new ArrayDeque<>(next))}, likewise. */
    public static <T> T copied(int site, Object next, T queue) {
        return handOver(next, queue) ? queue : made(site, queue);
    }

    /** {@code pop(site, q, q.poll())} */
    public static <T> T pop(int site, Object container, T item) {
        report(site, container, item);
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
            // q[i][0] and then q[i][1] are one pop.
            if (EVENTS.open && queue != null && 0 <= index && index < size(queue) && Box.of(queue).head != index) {
                report(site, queue, element(queue, index));
                Box.of(queue).head = index;
            }
        }
        return index;
    }

    /** {@code stored(site, q, q[at(tail++)] = item)} */
    public static <T> T stored(int site, Object queue, T value) {
        synchronized (EVENTS) {
            int index = SUBSCRIPTS[--top & (RING - 1)];
            if (EVENTS.open && 0 <= index && index < size(queue)) {
                Box.of(queue).refill(index);
                report(site, queue, Array.get(queue, index));
            }
        }
        return value;
    }

    /** Keeps a subscript for {@link #wrote} or {@link #stored}, so that it is worked out only once. */
    public static int at(int subscript) {
        SUBSCRIPTS[top++ & (RING - 1)] = subscript;
        return subscript;
    }

    /** {@code wrote(site, 2, a, a[at(x)][at(y)] = value)} */
    public static <T> T wrote(int site, int rank, Object array, T value) {
        top -= rank;
        if (EVENTS.open) {
            reportWrite(SITES.get(site), rank, array, null);
        }
        return value;
    }

    /** {@code marked(site, 1, nodes, nodes[at(v)].seen = value)} */
    public static <T> T marked(int site, int rank, Object array, T value) {
        top -= rank;
        if (EVENTS.open) {
            reportWrite(SITES.get(site), rank, array, value == null ? Boolean.FALSE : value);
        }
        return value;
    }

    /** Keeps a key until it is known whether it was new. */
    public static <T> T key(T key) {
        heldKey = key;
        return key;
    }

    /** {@code added(site, set, set.add(key(k)))} */
    public static boolean added(int site, Object set, boolean isNew) {
        if (isNew) {
            report(site, set, heldKey);
        }
        return isNew;
    }

    /** {@code addedIfAbsent(site, map, map.putIfAbsent(key(k), value))} */
    public static <T> T addedIfAbsent(int site, Object map, T oldValue) {
        added(site, map, oldValue == null);
        return oldValue;
    }

    /** {@code reset(site, q, q).clear()} or {@code Arrays.fill(reset(site, a, a[x]), value)} */
    public static <T> T reset(int site, Object container, T part) {
        synchronized (EVENTS) {
            // An array is filled row by row, and that is one reset.
            if (EVENTS.open && container != null && Box.of(container).used) {
                Box box = Box.of(container);
                SITES.get(site).begin(box, null);
                EVENTS.end();
                box.used = false;
                box.refill(0);
            }
        }
        return part;
    }

    /** {@code new Thread(null, task, name, stackSize(bytes))} */
    public static long stackSize(long bytes) {
        return Math.max(bytes, Math.min(bytes * STACK_GROWTH, MAX_GROWN_STACK));
    }

    /** {@code runtime.halt(halting(status))}, which runs no shutdown hook. */
    public static int halting(int status) {
        EVENTS.finish();
        return status;
    }

    // From a call to a record.

    private static void report(int number, Object container, Object item) {
        if (!EVENTS.open || container == null || item == null) {
            return;
        }
        synchronized (EVENTS) {
            try {
                Site site = isHeap(container) ? SITES.get(number).onHeap() : SITES.get(number);
                Box box = site.box(container);
                if (box.head >= 0 && container instanceof List) {
                    box.refill(size(container));
                }
                site.begin(box, item);
                Item.write(item, null);
                EVENTS.end();
            } catch (RuntimeException unreadable) {
                // Losing an event is better than crashing a program that works.
            }
        }
    }

    /** The copy goes on under the number of the original, so that its items are not pushed twice. */
    private static boolean handOver(Object original, Object copy) {
        synchronized (EVENTS) {
            if (!EVENTS.open || original == null || !Box.of(original).used) {
                return false;
            }
            Box.of(copy).takeOver(Box.of(original));
            return true;
        }
    }

    /** The mark, if there is one, is reported in place of the element. */
    private static void reportWrite(Site site, int rank, Object array, Object mark) {
        synchronized (EVENTS) {
            try {
                Box box = site.box(array);
                if (!box.measured) {
                    reportShape(box, rank, array);
                }
                site.begin(box, null);
                // The cell is read back, since the value of a[i]++ is the old one.
                Object cell = array;
                for (int axis = 0; axis < rank; axis++) {
                    int subscript = SUBSCRIPTS[(top + axis) & (RING - 1)];
                    EVENTS.number(subscript);
                    cell = element(cell, subscript);
                }
                cell = mark == null ? cell : mark;
                if (Item.isSimple(cell)) {
                    Item.writeSimple(cell);
                } else {
                    EVENTS.number(cell == null ? 0 : 1);
                }
                EVENTS.end();
            } catch (RuntimeException unreadable) {
                // As above.
            }
        }
    }

    private static void reportShape(Box box, int rank, Object array) {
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
        EVENTS.begin("array").number(box.number).number(shared ? 1 : 0);
        for (int extent : extents) {
            EVENTS.number(extent);
        }
        EVENTS.end();
        box.measured = true;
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

    private static boolean isHeap(Object container) {
        return container instanceof PriorityQueue || container instanceof PriorityBlockingQueue;
    }

    private static int size(Object container) {
        return container.getClass().isArray() ? Array.getLength(container) : ((List<?>) container).size();
    }

    /** An element of a list or an array. Array.get is slow, so the usual arrays have short cuts. */
    private static Object element(Object array, int index) {
        if (array instanceof Object[]) {
            return ((Object[]) array)[index];
        } else if (array instanceof int[]) {
            return ((int[]) array)[index];
        } else if (array instanceof boolean[]) {
            return ((boolean[]) array)[index];
        } else if (array instanceof char[]) {
            return ((char[]) array)[index];
        }
        return array instanceof List ? ((List<?>) array).get(index) : Array.get(array, index);
    }

    /** One operation at one line. It is declared at its first event, when the item's field names are known. */
    private static final class Site {
        private static int declared;

        /** The operation, the line, the container's name, and any labels. */
        private final String[] words;
        private int number = -1;
        private Site onHeap;
        private Box lastBox;

        Site(String[] words) {
            this.words = words;
        }

        /** A Queue variable may hold a heap, and only the running program can tell. */
        Site onHeap() {
            if (onHeap == null) {
                onHeap = new Site(words.clone());
                onHeap.words[0] = words[0].startsWith("push") ? "push-heap" : "pop-heap";
            }
            return onHeap;
        }

        Box box(Object container) {
            if (lastBox == null || lastBox.get() != container) {
                lastBox = Box.of(container);
            }
            return lastBox;
        }

        void begin(Box box, Object item) {
            if (number < 0) {
                List<String> labels = labels(item);
                EVENTS.begin("site").number(declared).word(words[0]).word(words[1]).word(words[2]);
                for (String label : labels) {
                    EVENTS.word(label);
                }
                EVENTS.end();
                number = declared++;
            }
            box.used = true;
            EVENTS.begin().number(number).number(box.number);
        }

        /** The item's own field names if it has any, and otherwise the names that Patch found in the source. */
        private List<String> labels(Object item) {
            List<String> fromSource = Arrays.asList(words).subList(3, words.length);
            if (item == null) {
                return fromSource;
            }
            List<String> labels = new ArrayList<>();
            Item.write(item, labels);
            if (!labels.isEmpty() && !labels.get(0).isEmpty() && !labels.get(0).startsWith("[")) {
                return labels;
            }
            for (int i = 0; i < Math.min(labels.size(), fromSource.size()); i++) {
                labels.set(i, fromSource.get(i));
            }
            return fromSource.isEmpty() ? fromSource : labels;
        }
    }

    /** What is known of one container. The reference is weak, so that a program can still drop its old arrays. */
    private static final class Box extends WeakReference<Object> {
        private static final Map<Integer, Box> BY_IDENTITY = new HashMap<>();
        private static int count;
        private static int sweepAt = 1 << 16;

        int number = ++count;
        boolean measured;
        boolean used;
        /** The index that was last popped, in a queue that is read by index. */
        int head = -1;

        private Box(Object container) {
            super(container);
        }

        static Box of(Object container) {
            Box box = BY_IDENTITY.get(System.identityHashCode(container));
            if (box == null || box.get() != container) {
                if (BY_IDENTITY.size() > sweepAt) {
                    BY_IDENTITY.values().removeIf(old -> old.get() == null);
                    sweepAt += BY_IDENTITY.size();
                }
                box = new Box(container);
                BY_IDENTITY.put(System.identityHashCode(container), box);
            }
            return box;
        }

        void takeOver(Box original) {
            number = original.number;
            used = true;
            head = -1;
            original.number = ++count;
            original.used = false;
        }

        /** A queue that is used again may pop the same index twice running, with a new item in it. */
        void refill(int index) {
            if (index <= head) {
                head = -1;
            }
        }
    }

    /** Flattens an item into numbers and texts. */
    private static final class Item {
        private static final int MAX_VALUES = 32;
        private static final int MAX_DEPTH = 4;
        /** A field with more cells than this is a copy of the board, and would crowd out the fields after it. */
        private static final int MAX_CELLS = 16;
        private static final Map<Class<?>, Field[]> FIELDS = new HashMap<>();

        private static int values;
        private static List<String> labels;

        /** Writes the item's values or, when given a list, only collects their labels in it. */
        static void write(Object item, List<String> into) {
            values = 0;
            labels = into;
            walk(item, "", 0);
        }

        private static void walk(Object part, String label, int depth) {
            if (values == MAX_VALUES || depth > MAX_DEPTH) {
                return;
            }
            if (part == null || isSimple(part)) {
                values++;
                if (labels == null) {
                    writeSimple(part);
                } else {
                    labels.add(label);
                }
            } else if (part.getClass().isArray()) {
                for (int i = 0; i < size(part) && values < MAX_VALUES; i++) {
                    walk(element(part, i), labels == null ? "" : label + "[" + i + "]", depth + 1);
                }
            } else if (part instanceof Collection) {
                walk(((Collection<?>) part).toArray(), label, depth);
            } else if (part instanceof Map.Entry) {
                walk(((Map.Entry<?, ?>) part).getKey(), join(label, "key"), depth + 1);
                walk(((Map.Entry<?, ?>) part).getValue(), join(label, "value"), depth + 1);
            } else {
                for (Field field : fields(part.getClass())) {
                    Object value = read(field, part);
                    if (cells(value) <= MAX_CELLS) {
                        walk(value, join(label, field.getName()), depth + 1);
                    }
                }
            }
        }

        private static String join(String label, String name) {
            return label.isEmpty() || labels == null ? name : label + "." + name;
        }

        static boolean isSimple(Object value) {
            return value instanceof Number || value instanceof Boolean || value instanceof Character
                    || value instanceof String || value instanceof StringBuilder || value instanceof Enum;
        }

        static void writeSimple(Object value) {
            if (value instanceof Integer || value instanceof Long || value instanceof Short || value instanceof Byte) {
                EVENTS.number(((Number) value).longValue());
            } else if (value instanceof Boolean) {
                EVENTS.number((Boolean) value ? 1 : 0);
            } else {
                EVENTS.text(value instanceof Enum ? ((Enum<?>) value).name() : String.valueOf(value));
            }
        }

        private static int cells(Object value) {
            if (value == null || !value.getClass().isArray()) {
                return 1;
            }
            boolean hasRows = value.getClass().getComponentType().isArray() && size(value) > 0;
            return size(value) * (hasRows ? cells(element(value, 0)) : 1);
        }

        private static Object read(Field field, Object owner) {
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

    /** The file of events. Records are put together byte by byte, because there may be millions. */
    private static final class Events {
        private static final int WRITTEN_AT_ONCE = 10_000;
        private static final int BLOCK = 1 << 16;
        private static final int MAX_TEXT = 100;
        private static final int MAX_WORD = 500;
        private static final String HEX = "0123456789ABCDEF";

        /** False once the budget is spent, or the file has failed. */
        boolean open;
        private boolean finished;
        private OutputStream file = OutputStream.nullOutputStream();
        private long budget;
        private long records;
        private final byte[] buffer = new byte[4 * BLOCK];
        private int length;
        /** Where the last whole record ends. A stack overflow can leave half a record after it. */
        private int whole;

        void open(String path, String limit) {
            budget = limit == null ? Long.MAX_VALUE : Long.parseLong(limit);
            open = true;
            try {
                if (path != null) {
                    file = new FileOutputStream(path, true);
                }
            } catch (IOException diskFull) {
                giveUp();
            }
        }

        /** Nothing more is written, not even the last record, so that bfscope can tell that some are missing. */
        private void giveUp() {
            open = false;
            file = OutputStream.nullOutputStream();
        }

        Events begin() {
            length = whole;
            return this;
        }

        Events begin(String kind) {
            return begin().word(kind);
        }

        Events number(long value) {
            if (value < 0) {
                put('-');
            }
            int first = length;
            do {
                put('0' + (int) Math.abs(value % 10));
                value /= 10;
            } while (value != 0);
            // The digits came out backwards.
            for (int left = first, right = length - 1; left < right; left++, right--) {
                byte digit = buffer[left];
                buffer[left] = buffer[right];
                buffer[right] = digit;
            }
            return put(' ');
        }

        Events text(String text) {
            return put('\'').escape(text, MAX_TEXT);
        }

        Events word(String word) {
            return escape(word, MAX_WORD);
        }

        private Events escape(String text, int limit) {
            for (byte b : text.substring(0, Math.min(text.length(), limit)).getBytes(StandardCharsets.UTF_8)) {
                if (b == '%' || b == 127 || (0 <= b && b <= ' ')) {
                    put('%').put(HEX.charAt(b / 16)).put(HEX.charAt(b % 16));
                } else {
                    put(b);
                }
            }
            return put(' ');
        }

        private Events put(int b) {
            buffer[length++] = (byte) b;
            return this;
        }

        /** Ends a record that counts against the budget. */
        void end() {
            if (!open) {
                return;
            }
            if (++records > budget) {
                open = false;
                begin("full");
            }
            endLine();
            if (records <= WRITTEN_AT_ONCE || whole >= BLOCK || finished) {
                flush();
            }
        }

        private void endLine() {
            buffer[length - 1] = '\n';
            whole = length;
        }

        /** An error is worth telling even when the budget is spent. */
        synchronized void error(int line, String text) {
            begin("error").number(line).word(text).endLine();
            flush();
        }

        synchronized void unwatched() {
            begin("unwatched").endLine();
            flush();
        }

        /** The program's own shutdown hooks may still report after this. */
        synchronized void finish() {
            finished = true;
            begin("end").endLine();
            flush();
        }

        synchronized void flush() {
            try {
                file.write(buffer, 0, whole);
            } catch (IOException diskFull) {
                giveUp();
            }
            whole = 0;
        }
    }

    // Running the program.

    public static void main(String[] args) throws Throwable {
        Path folder = Path.of(System.getProperty("java.class.path"));
        // Patch wrote the main class, the file's name, and then the sites or the word "unwatched".
        List<String> lines = Files.readAllLines(folder.resolve("sites.txt"));
        String mainClass = lines.get(0);
        fileName = new File(lines.get(1)).getName();
        EVENTS.open(System.getenv("BFSCOPE_EVENTS"), System.getenv("BFSCOPE_BUDGET"));
        for (String line : lines.subList(2, lines.size())) {
            if (line.equals("unwatched")) {
                EVENTS.unwatched();
            } else {
                SITES.add(new Site(line.split("\t")));
            }
        }

        // In the JVM's own group, so that the program does not count it among its threads.
        Thread attendant = new Thread(Thread.currentThread().getThreadGroup().getParent(), Probe::attend, "bfscope");
        attendant.setDaemon(true);
        attendant.start();
        Runtime.getRuntime().addShutdownHook(new Thread(EVENTS::finish, "bfscope"));
        Thread.setDefaultUncaughtExceptionHandler(Probe::crash);

        URL[] program = {folder.resolve("program.jar").toUri().toURL()};
        callMain(new URLClassLoader(program).loadClass(mainClass), args);
    }

    /** Since Java 25, main need not be static or take arguments. */
    private static void callMain(Class<?> type, String[] args) throws Throwable {
        Method main;
        try {
            main = type.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException takesNothing) {
            main = type.getDeclaredMethod("main");
        }
        // Method.invoke would wrap what main throws, and a full heap has no room for the wrapper.
        main.setAccessible(true);
        MethodHandle call = MethodHandles.lookup().unreflect(main);
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            call = call.bindTo(MethodHandles.lookup().unreflectConstructor(constructor).invoke());
        }
        if (main.getParameterCount() == 0) {
            call.invokeExact();
        } else {
            call.asFixedArity().invokeExact(args);
        }
    }

    /** Looks out for a stop. It also flushes, since a slow program may take long to fill a block. */
    private static void attend() {
        String go = System.getenv("BFSCOPE_GO");
        File goFile = go == null ? null : new File(go);
        while (true) {
            try {
                EVENTS.flush();
                if (goFile != null && !goFile.exists()) {
                    stop();
                }
            } catch (OutOfMemoryError heapFull) {
                // The program is about to get the same error, and it is reported from there.
            }
            LockSupport.parkNanos(POLL_NANOSECONDS);
        }
    }

    private static void stop() {
        reserve = null;
        int line = currentLine();
        synchronized (EVENTS) {
            EVENTS.open = false;
            EVENTS.error(line, "");
            EVENTS.finish();
        }
        System.out.flush();
        System.err.flush();
        Runtime.getRuntime().halt(STOPPED);
    }

    /** Main may only be waiting for the thread that does the work, so a running thread comes first. */
    private static int currentLine() {
        int waitingAt = 0;
        for (ThreadInfo thread : ManagementFactory.getThreadMXBean().dumpAllThreads(false, false, FRAMES_SEARCHED)) {
            int line = learnersLine(thread.getStackTrace());
            Thread.State state = thread.getThreadState();
            if (line > 0 && (state == Thread.State.RUNNABLE || state == Thread.State.BLOCKED)) {
                return line;
            }
            waitingAt = line > 0 ? line : waitingAt;
        }
        return waitingAt;
    }

    private static void crash(Thread thread, Throwable error) {
        reserve = null;
        Throwable blamed = error instanceof ExceptionInInitializerError ? error.getCause() : error;
        EVENTS.error(learnersLine(blamed.getStackTrace()), withoutProbe(blamed.toString()));
        for (Throwable cause = error; cause != null; cause = cause.getCause()) {
            cause.setStackTrace(withoutProbe(cause.getStackTrace()));
        }
        StringWriter trace = new StringWriter();
        error.printStackTrace(new PrintWriter(trace));
        System.err.print("Exception in thread \"" + thread.getName() + "\" " + withoutProbe(trace.toString()));
    }

    /** The innermost line in the watched file, or 0. */
    private static int learnersLine(StackTraceElement[] frames) {
        for (StackTraceElement frame : frames) {
            if (isLearners(frame) && fileName.equals(frame.getFileName()) && frame.getLineNumber() > 0) {
                return frame.getLineNumber();
            }
        }
        return 0;
    }

    /** The trace as the plain program would have it. */
    private static StackTraceElement[] withoutProbe(StackTraceElement[] frames) {
        int end = frames.length;
        while (end > 0 && !isLearners(frames[end - 1])) {
            end--;
        }
        return Arrays.stream(frames, 0, end).filter(frame -> !isProbes(frame)).toArray(StackTraceElement[]::new);
    }

    /** A NullPointerException quotes the patched code. */
    private static String withoutProbe(String message) {
        return message.replaceAll("bfscope\\.\\w+\\.\\w+\\([^)]*\\)", "...");
    }

    private static boolean isLearners(StackTraceElement frame) {
        return frame.getModuleName() == null && !isProbes(frame);
    }

    private static boolean isProbes(StackTraceElement frame) {
        return frame.getClassName().startsWith("bfscope.");
    }
}
