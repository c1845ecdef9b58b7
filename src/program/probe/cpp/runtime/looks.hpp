// Looks: records of what a container really holds. This is how one is written, and held.hpp says when.
#pragma once

#include "items.hpp"

namespace bfscope {

// The extents of an array. A built-in one has them in its type, and not in itself.
struct Shape {
    int rank;
    Size extents[12];       // the patch wraps no write with more subscripts
    Size pointer_row_bytes; // if the array is a pointer, whose first extent only a guard can tell
};

Size product_of(const Shape& shape, int from_level = 0);
void put_extents(const Shape& shape);

// One `look` record, while it is being written.
class Look {
  public:
    // `OwnPop` is a pop of this very queue, `Read` is the read of a board, and `Graph` that of a graph.
    enum Moment { Usual, OwnPop, Last, Read, Graph };
    Shape shape;

    Look(const char* name, long long object, const Shape& shape, Moment moment)
        : shape(shape), name(name), object(object), moment(moment) {}

    void begin(const char* kind);
    void put_entry(AnyItem item, AnyItem value = {});

    void begin_array();
    // `count` cells that lie side by side, from `first` on.
    void put_cells(AnyItem first, Size count, Size cell_bytes);
    void put_bits(bool bit, Size count);
    // The cells that are lacking from a row at `level` which is only `length` long.
    void put_missing(int level, Size length);

    // An array of this length, or else "map", "nodes" or "unknown". The cells of a graph are the entries of its rows.
    void begin_graph(Size length);
    void begin_graph(const char* holder);
    void begin_row(AnyItem key);
    void end_row();

    // Returns what the look has cost.
    long long end();

  private:
    const char* name;
    long long object;
    Moment moment;

    bool is_queue = false;
    bool has_failed = false;
    Size values = 0;
    Size cells = 0;
    const void* last_cell = nullptr; // null after a missing one
    Size repeats = 0;                // of that cell, which are not written yet

    void count_values(int written);
    bool repeats_last(const void* cell, Size cell_bytes) const;
    void put_run(AnyItem cell, Size count, Size cell_bytes);
    void put_repeats();
};

// For a container that is not to be looked at.
void view_nothing(Look&, const void*);

// ---- Queues, sets and maps ----

template <class List> void put_entries(Look& look, const char* kind, const List& list) {
    look.begin(kind);
    // A set that the program has wiped with `memset` cannot be walked.
    if (list.empty()) return;
    for (const typename List::value_type& item : list) look.put_entry(any(item));
}

template <class Queue> void view_queue(Look& look, const void* address) {
    put_entries(look, is_heap<Queue> ? "heap" : "line", items_of(*static_cast<const Queue*>(address)));
}

template <class Set> void view_set(Look& look, const void* address) {
    put_entries(look, "set", *static_cast<const Set*>(address));
}

template <class Map> void view_map(Look& look, const void* address) {
    const Map& map = *static_cast<const Map*>(address);
    look.begin("map");
    if (map.empty()) return;
    for (const auto& entry : map) look.put_entry(any(entry.first), any(entry.second));
}

template <class T, If<!has<MappedType, MappedType<T>>> = 0> constexpr View keys_view(Priority<2>) {
    return view_map<T>;
}
template <class T, If<has<MappedType, T>> = 0> constexpr View keys_view(Priority<1>) { return view_nothing; }
template <class T> constexpr View keys_view(Priority<0>) { return view_set<T>; }

// ---- Arrays ----

// Whether `rank` subscripts in a row all go to arrays that know their size and own their cells. A map will not do,
// since a subscript would put a key into it.
template <class T, int rank> struct IsSized {
    static constexpr bool value =
        (owns_items<T> || has<Flip, T>) && !has<KeyType, T> && IsSized<Bare<Element<T>>, rank - 1>::value;
};
template <class T> struct IsSized<T, 0> : std::true_type {};

// Widens the extents until every row fits.
template <int rank, class T, If<rank == 0> = 0> void measure(const T&, Size*) {}
template <int rank, class T, If<rank != 0> = 0> void measure(T& array, Size* extents) {
    const Size length = extent_of(array, Best{});
    if (length > *extents) *extents = length;
    for (Size i = 0; rank > 1 && i < length; ++i) measure<rank - 1>(array[i], extents + 1);
}

template <class Row, If<has<Flip, Row>> = 0> void put_row(Look& look, Row& bits, Size length, Priority<2>) {
    Size end = 0;
    while (end < length) {
        const Size start = end;
        const bool bit = bits[start];
        while (end < length && bits[end] == bit) ++end;
        look.put_bits(bit, end - start);
    }
}

template <class Row, If<has<Data, Row>> = 0> void put_row(Look& look, Row& row, Size length, Priority<1>) {
    if (length != 0) look.put_cells(any(*row.data()), length, sizeof *row.data());
}

template <class Row> void put_row(Look& look, Row& row, Size length, Priority<0>) {
    for (Size i = 0; i < length; ++i) look.put_cells(any(row[i]), 1, sizeof row[i]);
}

template <int rank, class T, If<rank == 1> = 0> void put_rows(Look& look, T& row) {
    const Size length = extent_of(row, Best{});
    put_row(look, row, length, Best{});
    look.put_missing(look.shape.rank - 1, length);
}

template <int rank, class T, If<(rank > 1)> = 0> void put_rows(Look& look, T& array) {
    const Size length = extent_of(array, Best{});
    for (Size i = 0; i < length; ++i) put_rows<rank - 1>(look, array[i]);
    look.put_missing(look.shape.rank - rank, length);
}

// Every array is seen as a built-in one whose parts take `rank` more subscripts. `int seen[9][9]` has 81 parts of rank
// 0, `string board[9]` has 9 of rank 1, and a vector of vectors is one part of rank 2.
template <class Part, int rank, If<rank == 0> = 0> void view_array(Look& look, const void* address) {
    look.begin_array();
    look.put_cells({address, add_as<Part>}, product_of(look.shape), sizeof(Part));
}

template <class Part, int rank, If<rank != 0> = 0> void view_array(Look& look, const void* address) {
    // A subscript of a `vector<bool>` that is const gives a different type in each library.
    Part* parts = static_cast<Part*>(const_cast<void*>(address));
    const Size count = product_of(look.shape);
    for (Size i = 0; i < count; ++i) measure<rank>(parts[i], look.shape.extents + look.shape.rank);
    look.shape.rank += rank;
    look.begin_array();
    for (Size i = 0; i < count; ++i) put_rows<rank>(look, parts[i]);
}

// Takes an array apart in that way.
template <class T> struct Layout {
    using Part = T;
    static constexpr int rank = 0;
    static void add_extents(Shape&) {}
    static void describe(const T&, Shape&) {}
};

template <class Row, Size n> struct Layout<Row[n]> {
    using Part = typename Layout<Row>::Part;
    static constexpr int rank = Layout<Row>::rank + 1;
    static void add_extents(Shape& shape) {
        shape.extents[shape.rank++] = n;
        Layout<Row>::add_extents(shape);
    }
    static void describe(const Row (&)[n], Shape& shape) { add_extents(shape); }
};

template <class Cell, int n> struct Layout<Rows<Cell, n>> {
    using Part = Cell;
    static constexpr int rank = n;
    static void describe(const Rows<Cell, n>& rows, Shape& shape) {
        for (int i = 0; i < n; ++i) shape.extents[i] = rows.bytes[i + 1] == 0 ? 0 : rows.bytes[i] / rows.bytes[i + 1];
        shape.rank = n;
    }
};

// Only the array itself may be a pointer, and not its rows.
template <class T> struct OuterLayout : Layout<T> {};
template <class Row> struct OuterLayout<Row*> : Layout<Row[1]> {
    static void describe(const Row*, Shape& shape) {
        Layout<Row[1]>::add_extents(shape);
        shape.pointer_row_bytes = sizeof(Row);
    }
};

template <class Part, int rank, If<IsSized<Part, rank>::value> = 0> constexpr View array_view(Priority<1>) {
    return view_array<Part, rank>;
}
template <class Part, int rank> constexpr View array_view(Priority<0>) { return view_nothing; }

} // namespace bfscope
