// Looks at a container whose rows a loop reads: `adj[(will_read_row(SITE, adj), u)]`. See "Graphs" in docs/probes.md.
#pragma once

#include "held.hpp"

namespace bfscope {

// A container of rows without its type.
struct AnyGraph {
    const void* identity; // the same for an array and for a pointer to it
    View view;
    const void* viewed;
    Size pointer_row_bytes; // if it is a pointer, which does not know how many rows it has
};

void check_graph(const Site& site, const AnyGraph& graph);
void note_change(const void* identity);
void note_rows(const void* first, Size count);

// ---- Which types have rows ----

template <class T> using Begin = decltype(declval<T&>().begin());

template <class T> constexpr bool is_row =
    (owns_items<T> && (std::is_array<T>::value || has<Begin, T>)) && !has<ContainerType, T>;
template <class Cell> constexpr bool is_row<Rows<Cell, 1>> = true;

template <class T, bool = has<MappedType, T>, bool = is_array<T>> struct HasRows : std::false_type {};
template <class T, bool has_subscripts> struct HasRows<T, true, has_subscripts> {
    static constexpr bool has_plain_keys = std::is_integral<KeyType<T>>::value || has<TraitsType, KeyType<T>>;
    static constexpr bool value = has_plain_keys && has<AllocatorType, T> && is_row<MappedType<T>>;
};
template <class T> struct HasRows<T, false, true> {
    static constexpr bool value = is_row<Bare<Element<T>>>;
};

// ---- Writing the rows ----

template <class Row, If<std::is_array<Row>::value || has<Element, Row>> = 0, If<!has<KeyType, Row>> = 0>
void put_neighbours(Look& look, Row& row, Priority<1>) {
    put_row(look, row, extent_of(row, Best{}), Best{});
}

template <class Row> void put_neighbours(Look& look, Row& row, Priority<0>) {
    for (const auto& entry : row) look.put_cells(any(entry), 1, sizeof entry);
}

// An empty row is left out. In a map, the read itself may have put it there.
template <class Key, class Row> void put_keyed_row(Look& look, const Key& key, const Row& row) {
    if (extent_of(row, Best{}) == 0) return;
    look.begin_row(any(key));
    // A subscript of a `vector<bool>` that is const gives a different type in each library.
    put_neighbours(look, const_cast<Row&>(row), Best{});
    look.end_row();
}

template <class T, If<has<MappedType, T>> = 0> void view_graph(Look& look, const void* address) {
    look.begin_graph("map");
    for (const auto& entry : *static_cast<const T*>(address)) put_keyed_row(look, entry.first, entry.second);
}

template <class T, If<!has<MappedType, T>> = 0> void view_graph(Look& look, const void* address) {
    const T& rows = *static_cast<const T*>(address);
    const Size length = std::is_pointer<T>::value ? look.shape.extents[0] : extent_of(rows, Best{});
    look.begin_graph(length);
    for (Size index = 0; index < length; ++index) put_keyed_row(look, index, rows[index]);
}

// ---- What the patch calls ----

template <class T, If<HasRows<T>::value> = 0>
[[gnu::always_inline]] inline void will_read_row(const Site& site, const T& graph) {
    if (events->pops_at_row_read(site.number) == events->pops) return;
    const Size pointer_row_bytes = std::is_pointer<T>::value ? sizeof(Bare<Element<T>>) : 0;
    check_graph(site, {address_of(graph), view_graph<T>, __builtin_addressof(graph), pointer_row_bytes});
}
template <class T, If<!HasRows<T>::value> = 0> void will_read_row(const Site&, const T&) {}

template <class T, If<HasRows<T>::value> = 0> void will_change_row(const T& graph) { note_change(address_of(graph)); }
template <class T, If<!HasRows<T>::value> = 0> void will_change_row(const T&) {}

// `adj = made_rows(new list<int>[count_rows(n)])`
template <class Count> Count count_rows(Count count) {
    events->rows_counted = static_cast<Size>(count);
    return count;
}

template <class Row> Row* made_rows(Row* first) {
    if (is_row<Row>) note_rows(first, events->rows_counted);
    return first;
}

} // namespace bfscope
