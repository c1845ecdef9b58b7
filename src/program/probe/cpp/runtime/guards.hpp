// Guards tell the probe how long a variable lives. The patch puts one after the declaration, so it dies first:
// `vector<int> dist(n); const auto& bfscope_guard_7 = bfscope::guard_local(dist);`
#pragma once

#include "held.hpp"

namespace bfscope {

// It has no data, since a subscript that strays past the variable might overwrite that.
template <Storage storage> struct Guard {
    Guard(const Variable& variable) { begin_life(storage, variable); }
    Guard(const Guard&) = delete;
    ~Guard() { end_life(storage); }
};

template <class T> Variable variable_of(const T& container) { return {address_of(container), sizeof(T), 0}; }
template <class Row, Size n> Variable variable_of(const Row (&array)[n]) { return {array, sizeof array, sizeof(Row)}; }
template <class Cell, int rank> Variable variable_of(const Rows<Cell, rank>& rows) {
    return {rows.cells, rows.bytes[0], rows.bytes[1]};
}

template <class T> constexpr bool is_worth_guarding =
    std::extent<T>::value != 0 || ((has<SizeType, T> || has<Flip, T>) && !has<TraitsType, T>);

// The guard of anything else is compiled to nothing, so that a recursion keeps its small frame.
struct NoGuard {};

template <class T, If<is_worth_guarding<T>> = 0> Guard<Local> guard_local(const T& x) { return {variable_of(x)}; }
template <class T, If<!is_worth_guarding<T>> = 0> NoGuard guard_local(const T&) { return {}; }

template <class T, If<is_worth_guarding<T>> = 0> Guard<Static> guard_static(const T& x) { return {variable_of(x)}; }
template <class T, If<!is_worth_guarding<T>> = 0> NoGuard guard_static(const T&) { return {}; }

} // namespace bfscope
