// Decides when a graph is looked at.
#include "graphs.hpp"

namespace bfscope {

namespace {

// Of the arrays of rows that `new` has made, so many are remembered. A program has a graph, and perhaps its reverse.
constexpr Size most_made = 8;

// A name whose rows the program reads, and the last container that it has stood for.
struct Graph {
    const char* name;
    const void* identity;
    bool is_changed;
    long long spent;
    long long pops_at_last_read;
    long long new_arrays_at_last_read;
    int sites_at_last_read;
};

struct MadeRows {
    const void* first;
    Size count;
};

struct Graphs {
    Graph names[Prices::most_names];
    long long changes; // to the rows of any container
    MadeRows made[most_made];
    Size made_count;
};

} // namespace

static OnHeap<Graphs> all_graphs;

static Graphs& graphs() {
    if (all_graphs.address == nullptr) all_graphs.address = new Graphs(); // NOLINT(bugprone-unhandled-exception-at-new)
    return *all_graphs.address;
}

void note_change(const void* identity) {
    ++graphs().changes;
    for (Graph& graph : graphs().names) {
        if (graph.name == nullptr) break;
        if (graph.identity == identity) graph.is_changed = true;
    }
}

void note_rows(const void* first, Size count) {
    // What was at this address before has been deleted.
    for (MadeRows& made : graphs().made) {
        if (made.first == first) made = {};
    }
    graphs().made[graphs().made_count++ % most_made] = {first, count};
    note_change(first);
}

// How many rows a pointer leads to. 0 if that is not known.
static Size rows_behind(const AnyGraph& pointer) {
    Shape shape = {1, {}, pointer.pointer_row_bytes};
    if (complete_shape(shape, pointer.identity)) return shape.extents[0];
    for (const MadeRows& made : graphs().made) {
        if (made.first == pointer.identity) return made.count;
    }
    return 0;
}

// The most that a name may have spent, if it is to have a look now.
static long long limit_of(const Graph& graph, bool is_new) {
    const long long at_ends = Prices::allowances_at_ends * allowance();
    if (is_new) return at_ends + Prices::earned_for_graphs * (events->pops + graphs().changes);
    if (graph.new_arrays_at_last_read != events->new_arrays) return at_ends + events->pops;
    return allowance();
}

void check_graph(const Site& site, const AnyGraph& rows) {
    events->pops_at_row_read(site.number) = events->pops;
    Graph* graph = events->on ? named(graphs().names, site.name) : nullptr;
    if (graph == nullptr || graph->pops_at_last_read == events->pops) return;

    // After a new site, this may be the loop of another queue.
    if (graph->sites_at_last_read != events->sites) {
        events->put("reads ");
        events->put(graph->name);
        events->end_record();
    }

    const bool is_new = graph->is_changed || graph->identity != rows.identity;
    const bool can_pay = graph->spent <= limit_of(*graph, is_new);
    *graph = {graph->name, rows.identity, false, graph->spent, events->pops, events->new_arrays, events->sites};
    if (!can_pay && !is_new) return;

    const bool is_pointer = rows.pointer_row_bytes != 0;
    const Size length = is_pointer ? rows_behind(rows) : 0;
    Look look(graph->name, 0, {1, {length}, 0}, Look::Graph);
    if (can_pay && (!is_pointer || length != 0)) rows.view(look, rows.viewed);
    else look.begin_graph("unknown");
    graph->spent += look.end();
}

} // namespace bfscope
