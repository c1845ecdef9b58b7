package bfscope;

import static bfscope.Events.EVENTS;

import java.util.ArrayList;
import java.util.List;

/** A name whose rows the program reads, and the last container that it has stood for. See docs/probes.md. */
final class Graph {
    /** What each pop and each change earns. docs/probes.md gives this price. */
    static final int EARNED = 8;
    private static final List<Graph> ALL = new ArrayList<>();
    /** To the rows of any container. */
    private static long changes;

    private final String name;
    private Object container;
    private boolean isChanged;
    private long spent;
    private long popsAtLastRead;
    private long newArraysAtLastRead;
    private int sitesAtLastRead;

    private Graph(String name) {
        this.name = name;
    }

    static Graph named(String name) {
        for (Graph graph : ALL) {
            if (graph.name.equals(name)) {
                return graph;
            }
        }
        Graph graph = new Graph(name);
        ALL.add(graph);
        return graph;
    }

    /** Comes before a row of this container is changed. */
    static void change(Object container) {
        changes++;
        for (Graph graph : ALL) {
            graph.isChanged |= graph.container == container;
        }
    }

    /** Only the first read after a pop counts, so nearly none takes the lock. */
    void read(Object rows) {
        if (Looks.pops() != popsAtLastRead && rows != null && EVENTS.open) {
            synchronized (EVENTS) {
                popsAtLastRead = Looks.pops();
                check(rows);
            }
        }
    }

    private void check(Object rows) {
        // After a new site, this may be the loop of another queue.
        if (Site.declared != sitesAtLastRead) {
            sitesAtLastRead = Site.declared;
            EVENTS.begin("reads").word(name).end();
        }

        boolean isNew = isChanged || rows != container;
        long limit = Looks.ALLOWANCES_AT_ENDS * Looks.ALLOWANCE;
        if (isNew) {
            limit += EARNED * (Looks.pops() + changes);
        } else if (Board.newArrays != newArraysAtLastRead) {
            limit += Looks.pops();
        } else {
            limit = Looks.ALLOWANCE;
        }
        container = rows;
        isChanged = false;
        newArraysAtLastRead = Board.newArrays;

        if (spent <= limit) {
            spent += Rows.look(name, rows);
        } else if (isNew) {
            new Rows(name, "unknown").end();
        }
    }
}
