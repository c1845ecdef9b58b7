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
    private static final int MAX_NAMES = 16;
    private static final int COST_OF_LOOK = 10;
    /** This many pops earn a name 1 more to spend on looks at pops. */
    private static final int POPS_PER_COST = 4;
    /** How many allowances the first and the last looks may take. */
    private static final int ALLOWANCES_AT_ENDS = 5;
    private static final long ALLOWANCE = Long.parseLong(System.getenv().getOrDefault("BFSCOPE_ALLOWANCE", "0"));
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
        /** Both are null while it holds none. The box alone would not keep the container for its last look. */
        Box box;
        Object container;
        /** How many subscripts it takes, if it is a board. That has no box. */
        int boardRank;

        Name(String text) {
            this.text = text;
        }

        long nextLookAt() {
            return (spent - ALLOWANCE) * POPS_PER_COST;
        }

        boolean canPayAtEnds() {
            return spent <= ALLOWANCES_AT_ENDS * ALLOWANCE + pops;
        }

        void release() {
            box = null;
            container = null;
        }
    }

    private Looks() {}

    static long pops() {
        return pops;
    }

    // Which containers are held.

    /** Whether it is held already, or is never to be. */
    static boolean isSettled(Box box) {
        Name name = box.name;
        return name == null ? box.kind != null : name.box == box;
    }

    /** Makes this the latest container under its name. */
    static void hold(Site site, Box box, Object container, Kind kind) {
        if (box.kind == null) {
            box.name = canLookAt(container) ? name(site.name) : null;
            box.kind = box.name == null ? Kind.NONE : kind;
        } else if (box.name != null && (kind == Kind.LINE || kind == Kind.HEAP)) {
            // A list that is popped is a queue, whatever else is done to it.
            box.kind = kind;
        }
        Name name = box.name;
        if (name != null && name.box != box) {
            lookAtEnd(name);
            name.box = box;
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
        } else if (avoidsLocks && (container instanceof Vector || container instanceof Hashtable
                || type.getName().startsWith("java.util.Collections$Synchronized"))) {
            return false;
        }
        return Containers.isJdks(type)
                || (type.isAnonymousClass() && Containers.isJdks(type.getSuperclass()) && Containers.isReadable(type));
    }

    /** Lets go of it with no last look, until its next event. */
    static void release(Box box) {
        if (box.name != null && box.name.box == box) {
            box.name.release();
        }
    }

    static void neverLookAt(Box box) {
        release(box);
        box.name = null;
        box.kind = Kind.NONE;
    }

    static void releaseAll() {
        for (Name name : NAMES.values()) {
            name.release();
        }
    }

    // When they are looked at.

    /** Comes just before the event. The item has left its queue by now, unless the site only reads it. */
    static void atPop(Site site, Box popped, Object item) {
        if (++pops >= nextLookAt) {
            lookAtAll(site, popped, item);
        }
    }

    private static void lookAtAll(Site site, Box popped, Object item) {
        nextLookAt = Long.MAX_VALUE;
        for (Name name : NAMES.values()) {
            if (name.box != null && name.nextLookAt() <= pops) {
                look(name, name.box == popped ? site.operation : "", item);
            }
            if (name.box != null) {
                nextLookAt = Math.min(nextLookAt, name.nextLookAt());
            }
        }
    }

    static boolean hasFirstLook(Box box) {
        return box.kind == Kind.ARRAY && box.name.box == box && box.name.canPayAtEnds();
    }

    static void first(Box box) {
        if (hasFirstLook(box)) {
            look(box.name, "", null);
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
                lookAtEnd(name);
            }
        }
        releaseAll();
    }

    private static void lookAtEnd(Name name) {
        if (name.box != null && name.canPayAtEnds()) {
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
            Kind kind = name.boardRank > 0 ? Kind.READ : name.box.kind;
            EVENTS.begin("look").word(kind.word).number(kind == Kind.READ ? 0 : name.box.number).word(name.text);
            if (kind == Kind.READ) {
                writeArray(name, name.boardRank);
            } else if (kind == Kind.ARRAY) {
                writeArray(name, name.box.extents.length);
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
        for (Map.Entry<?, ?> entry : ((Map<?, ?>) name.container).entrySet()) {
            Object value = entry.getValue();
            if (value instanceof Map) {
                neverLookAt(name.box);
                throw new IllegalStateException("A map of maps is not looked at");
            }
            writeValues(name, entry.getKey());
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
