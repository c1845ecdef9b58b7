// Queues that are read without removing anything, and so are not looked at.
#pragma once

#include "writes.hpp"

namespace bfscope {

// ---- Queues in an array ----

// `push_onto(SITE, q)[tail++] = item`
template <class T> decltype(auto) push_onto(const Site& site, T&& array) {
    return write_to<1>(site, static_cast<T&&>(array), /*is_queue=*/true);
}

// `pop_from(SITE, q)[head++]`
template <class Array> struct Popper {
    const Site& site;
    Array& array;

    decltype(auto) operator[](Key<Array> index) const {
        const void* address = address_of(array);
        if (is_new_head(address, index)) report_pop(site, "pop-next", address, view_nothing, any(array[index]));
        return array[index];
    }

    decltype(auto) at(Key<Array> index) const {
        static_cast<void>(array.at(index)); // throws where the program's own call would
        return (*this)[index];
    }
};

// `push_fields(SITE, q)[tail++].y = y`, for the last field. The item is whole only when the statement ends.
template <class Array> struct FieldPusher {
    const Site& site;
    Array& array;
    long long index;

    decltype(auto) operator[](long long tail) {
        index = tail;
        return array[index];
    }

    decltype(auto) at(long long tail) {
        index = tail;
        return array.at(index);
    }

    ~FieldPusher() { report_stored(site, address_of(array), index, any(array[index])); }
};

template <class T> constexpr bool may_be_queue = is_watched<T, 1> && !has<KeyType, T>;

template <class T, If<may_be_queue<T>> = 0> Popper<T> pop_from(const Site& site, T&& array) {
    events->line = site.line;
    return {site, array};
}
template <class T, If<!may_be_queue<T>> = 0> T&& pop_from(const Site&, T&& other) { return static_cast<T&&>(other); }

template <class T, If<may_be_queue<T>> = 0> FieldPusher<T> push_fields(const Site& site, T&& array) {
    events->line = site.line;
    return {site, array, 0};
}
template <class T, If<!may_be_queue<T>> = 0> T&& push_fields(const Site&, T&& other) { return static_cast<T&&>(other); }

// ---- Loops over a level: `for (auto item : loop_over(SITE, level))` ----

template <class List> struct Loop {
    Site site; // a copy, since the loop outlives the expression that made it
    List& list;

    struct Iterator {
        const Loop& loop;
        decltype(declval<List&>().begin()) at;

        bool operator!=(const Iterator& other) const { return at != other.at; }
        void operator++() { ++at; }
        decltype(auto) operator*() const {
            events->line = loop.site.line;
            report_pop(loop.site, "pop-next", &loop.list, view_nothing, any(*at));
            return *at;
        }
    };

    Iterator begin() const { return {*this, list.begin()}; }
    Iterator end() const { return {*this, list.end()}; }
};

template <class T, If<is_sequence<T>> = 0> Loop<T> loop_over(const Site& site, T& list) { return {site, list}; }
template <class T, If<!is_sequence<T>> = 0> T& loop_over(const Site&, T& other) { return other; }

} // namespace bfscope
