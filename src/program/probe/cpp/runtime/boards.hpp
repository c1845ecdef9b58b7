// Looks at an array that the loop of a search only reads: `board[(will_read<2>(SITE, board), r)][c]`
#pragma once

#include "held.hpp"

namespace bfscope {

template <int rank, class T> [[gnu::noinline]] void look_before_read(const Site& site, const T& array) {
    using Whole = OuterLayout<T>;
    Shape shape = {};
    Whole::describe(array, shape);
    look_at_board(site, address_of(array), array_view<typename Whole::Part, rank - Whole::rank>(Best{}), shape);
}

template <class T, int rank> constexpr bool may_be_board = HasRank<T, rank>::value && OuterLayout<T>::rank <= rank;

template <int rank, class T, If<may_be_board<T, rank>> = 0>
[[gnu::always_inline]] inline void will_read(const Site& site, const T& array) {
    const LastRead& last = events->last_read(site.number);
    const bool may_be_new = last.address != address_of(array) || last.new_arrays != events->new_arrays;
    if (may_be_new || events->pops >= last.next_look) look_before_read<rank>(site, array);
}

template <int rank, class T, If<!may_be_board<T, rank>> = 0> void will_read(const Site&, const T&) {}

} // namespace bfscope
