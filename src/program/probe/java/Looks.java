package bfscope;

import static bfscope.Events.EVENTS;

import java.util.Collection;
import java.util.Hashtable;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Vector;

/** Tells what the containers really hold, as often as each can pay for. See "Looks" in docs/probes.md. */
final class Looks {
    // These are the prices that docs/probes.md gives. They trade how often a search is checked against its speed.
    private static final int MAX_NAMES = 16;
    static final int COST_OF_LOOK = 10;
    /** This many pops earn a name 1 more to spend on looks at pops. */
    private static final int POPS_PER_COST = 4;
    /** How many allowances the first and the last looks may take. */
    static final int ALLOWANCES_AT_ENDS = 5;
    static final long ALLOWANCE = Long.parseLong(System.getenv().getOrDefault("BFSCOPE_ALLOWANCE", "0"));
    private static final Map<String, Name> NAMES = new LinkedHashMap<>();

    /** Whether the program takes locks. One of its threads may then hold that of a Vector while it waits for ours. */
    static boolean avoidsLocks;
    private static long pops;
    /** The first pop at which some name can pay for a look. */
    private static long nextLookAt;
    /** The thread that last gave a container to hold. */
    private static Thread worker;

    enum Kind {
        LINE, HEAP, SET, MAP, ARRAY, READ, NONE;

        final String word = name().toLowerCase(Locale.ROOT);
    }

    /** A name in the source, and the latest container that goes by it. */
    static final class Name {
        final String text;
        long spent;
        /** Both are null while it holds none. The entry alone would not keep the container for its last look. */
        Known entry;
        Object container;
        /** How many subscripts it takes, if it is a board. That has no entry. */
        int boardRank;

        Name(String text) {
            this.text = text;
        }

        long nextLookAt() {
            return (spent - ALLOWANCE) * POPS_PER_COST;
        }

        boolean canPayForFirstOrLast() {
            return spent <= ALLOWANCES_AT_ENDS * ALLOWANCE + pops;
        }

        void release() {
            entry = null;
            container = null;
        }
    }

    private Looks() {}

    static long pops() {
        return pops;
    }

    // Which containers are held.

    /** Whether it is held already, or is never to be. */
    static boolean isSettled(Known entry) {
        Name name = entry.name;
        return name == null ? entry.kind != null : name.entry == entry;
    }

    /** Makes this the latest container under its name. */
    static void hold(Site site, Known entry, Object container, Kind kind) {
        if (entry.kind == null) {
            entry.name = canLookAt(container) ? name(site.name) : null;
            entry.kind = entry.name == null ? Kind.NONE : kind;
        } else if (entry.name != null && (kind == Kind.LINE || kind == Kind.HEAP)) {
            // A list that is popped is a queue, whatever else is done to it.
            entry.kind = kind;
        }
        Name name = entry.name;
        if (name != null && name.entry != entry) {
            lookLast(name);
            name.entry = entry;
            name.container = container;
            nextLookAt = Math.min(nextLookAt, name.nextLookAt());
            worker = Thread.currentThread();
        }
    }

    /** Null if there are too many names. */
    private static Name name(String text) {
        if (NAMES.size() < MAX_NAMES && !NAMES.containsKey(text)) {
            NAMES.put(text, new Name(text));
        }
        return NAMES.get(text);
    }

    static boolean canLookAt(Object container) {
        Class<?> type = container.getClass();
        if (type.isArray()) {
            return true;
        } else if (!(container instanceof Collection || container instanceof Map)) {
            return false;
        } else if (avoidsLocks && takesLock(container)) {
            return false;
        }
        return Containers.isJdks(type)
                || (type.isAnonymousClass() && Containers.isJdks(type.getSuperclass()) && Containers.isReadable(type));
    }

    private static boolean takesLock(Object container) {
        return container instanceof Vector || container instanceof Hashtable
                || container.getClass().getName().startsWith("java.util.Collections$Synchronized");
    }

    /** Lets go of it with no last look, until its next event. */
    static void release(Known entry) {
        if (entry.name != null && entry.name.entry == entry) {
            entry.name.release();
        }
    }

    static void neverLookAt(Known entry) {
        release(entry);
        entry.name = null;
        entry.kind = Kind.NONE;
    }

    static void releaseAll() {
        for (Name name : NAMES.values()) {
            name.release();
        }
    }

    // When they are looked at.

    /** Comes just before the event. The item has left its queue by now, unless the site only reads it. */
    static void atPop(Site site, Known popped, Object item) {
        if (++pops >= nextLookAt) {
            lookAtAll(site, popped, item);
        }
    }

    private static void lookAtAll(Site site, Known popped, Object item) {
        nextLookAt = Long.MAX_VALUE;
        for (Name name : NAMES.values()) {
            if (name.entry != null && name.nextLookAt() <= pops) {
                look(name, name.entry == popped ? site.operation : "", item);
            }
            if (name.entry != null) {
                nextLookAt = Math.min(nextLookAt, name.nextLookAt());
            }
        }
    }

    static boolean hasFirstLook(Known entry) {
        return entry.kind == Kind.ARRAY && entry.name.entry == entry && entry.name.canPayForFirstOrLast();
    }

    static void lookFirst(Known entry) {
        if (hasFirstLook(entry)) {
            look(entry.name, "", null);
        }
    }

    /** Comes just before a cell of a board is read. */
    static void atRead(Name board, int rank) {
        board.boardRank = rank;
        look(board, "", null);
    }

    /** Takes the last looks, unless another thread may be in the middle of changing what they would see. */
    static void atEnd() {
        if (worker == Thread.currentThread() || (worker != null && !worker.isAlive())) {
            for (Name name : NAMES.values()) {
                lookLast(name);
            }
        }
        releaseAll();
    }

    private static void lookLast(Name name) {
        if (name.entry != null && name.canPayForFirstOrLast()) {
            look(name, "", null);
        }
    }

    // What a look writes.

    /** The operation is the pop that has just taken the item from this container, or else empty. */
    private static void look(Name name, String operation, Object item) {
        if (!EVENTS.open) {
            return;
        }
        name.spent += COST_OF_LOOK;
        try {
            Kind kind = name.boardRank > 0 ? Kind.READ : name.entry.kind;
            EVENTS.begin("look").word(kind.word).number(kind == Kind.READ ? 0 : name.entry.number).word(name.text);
            if (kind == Kind.READ) {
                writeArray(name, name.boardRank);
            } else if (kind == Kind.ARRAY) {
                writeArray(name, name.entry.extents.length);
            } else if (kind == Kind.MAP) {
                writeMap(name);
            } else {
                writeItems(name, operation, item);
            }
            EVENTS.endLook();
        } catch (RuntimeException | VirtualMachineError | LinkageError unreadable) {
            // The program must not notice. It may well have room enough for itself.
            EVENTS.dropLook();
        }
    }

    private static void writeArray(Name name, int rank) {
        Cells cells = new Cells(rank);
        try {
            cells.write(name.container);
        } finally {
            name.spent += cells.cost();
        }
    }

    private static void writeMap(Name name) {
        for (Map.Entry<?, ?> pair : ((Map<?, ?>) name.container).entrySet()) {
            Object value = pair.getValue();
            if (value instanceof Map) {
                neverLookAt(name.entry);
                throw new IllegalStateException("A map of maps is not looked at");
            }
            writeValues(name, pair.getKey());
            Item.writeCell(value);
            name.spent += Item.isNumber(value) ? 1 : Math.max(1, Item.count());
            EVENTS.symbol(';');
        }
    }

    private static void writeItems(Name name, String operation, Object popped) {
        if (operation.equals("pop-front") || operation.equals("pop-heap")) {
            writeValues(name, popped).symbol(';');
        }
        for (Object item : (Collection<?>) name.container) {
            writeValues(name, item).symbol(';');
        }
        if (operation.equals("pop-back")) {
            writeValues(name, popped).symbol(';');
        }
    }

    private static Events writeValues(Name name, Object item) {
        EVENTS.makeRoom();
        Item.read(item);
        Item.write();
        // An item with no values must cost something too, or a long queue of them would be walked at every pop.
        name.spent += Math.max(1, Item.count());
        return EVENTS;
    }
}
