// Stand-ins for the methods that push, pop and insert: `call_on(SITE, q).push(item)`, or `call_on(SITE, q)->pop()`.
#pragma once

#include "reports.hpp"

#include <initializer_list>

namespace bfscope {

// A pop of an empty queue breaks it, so that a look might crash where the program would not.
template <class Queue> bool can_pop(const Site& site, const Queue& queue) {
    if (queue.empty()) will_add(site, &queue, view_nothing);
    return !queue.empty();
}

// A queue, a stack or a priority_queue.
template <class Queue> struct Adaptor {
    using Value = typename Queue::value_type;
    const Site& site;
    Queue& queue;

    Adaptor* operator->() { return this; }

    // A heap moves an item as it comes in, so the report goes first.
    void push(Value item) {
        report(site, is_heap<Queue> ? "push-heap" : "push-back", &queue, any(item));
        queue.push(static_cast<Value&&>(item));
    }

    template <class... Parts> void emplace(Parts&&... parts) { push(Value(static_cast<Parts&&>(parts)...)); }

    void pop() {
        const char* plain_op = has<Front, Queue> ? "pop-front" : "pop-back";
        const char* op = is_heap<Queue> ? "pop-heap" : plain_op;
        if (can_pop(site, queue)) report_pop(site, op, &queue, view_queue<Queue>, any(next_out(queue, Best{})));
        queue.pop();
    }

    template <class Q> static auto next_out(Q& q, Priority<1>) -> decltype(q.front()) { return q.front(); }
    template <class Q> static auto next_out(Q& q, Priority<0>) -> decltype(q.top()) { return q.top(); }
};

// A vector, a deque or a list. One that serves as a set reports `add` for a push at the back.
template <class List, bool is_set = false> struct Sequence {
    using Value = typename List::value_type;
    const Site& site;
    List& list;

    Sequence* operator->() { return this; }

    void push_back(Value item) { emplace_back(static_cast<Value&&>(item)); }
    void push_front(Value item) { emplace_front(static_cast<Value&&>(item)); }

    template <class... Parts> decltype(auto) emplace_back(Parts&&... parts) {
        will_append(std::integral_constant<bool, is_set>{});
        list.emplace_back(static_cast<Parts&&>(parts)...);
        report(site, is_set ? "add" : "push-back", &list, any(list.back()));
        if (list.size() == 1) was_restarted(&list);
        return list.back();
    }

    template <class... Parts> decltype(auto) emplace_front(Parts&&... parts) {
        list.emplace_front(static_cast<Parts&&>(parts)...);
        report(site, "push-front", &list, any(list.front()));
        return list.front();
    }

    void pop_back() {
        if (can_pop(site, list)) report_pop(site, "pop-back", &list, view_queue<List>, any(list.back()));
        list.pop_back();
    }

    void pop_front() {
        if (can_pop(site, list)) report_pop(site, "pop-front", &list, view_queue<List>, any(list.front()));
        list.pop_front();
    }

    // Of the calls with one argument, the patch wraps only `erase(list.begin())`.
    template <class Iterator> auto erase(Iterator first) {
        if (can_pop(site, list)) report_pop(site, "pop-front", &list, view_queue<List>, any(list.front()));
        return list.erase(first);
    }

    // The items that have been read go, and others take their indices.
    template <class First, class Last> auto erase(First first, Last last) {
        was_restarted(&list);
        return list.erase(first, last);
    }

    // A set has this method too, and the patch cannot tell the two apart.
    template <class... Parts> auto emplace(Parts&&... parts) { return list.emplace(static_cast<Parts&&>(parts)...); }

    void will_append(std::true_type) { will_add(site, &list, view_set<List>); }
    void will_append(std::false_type) {}
};

template <class Map, class T, If<has<MappedType, Map>> = 0>
void report_entry(const Site& site, const Map& map, const T& entry) {
    report_put(site, &map, any(entry.first), any(entry.second));
}
template <class Set, class T, If<!has<MappedType, Set>> = 0>
void report_entry(const Site& site, const Set& set, const T& key) {
    report(site, "add", &set, any(key));
}

// A set or a map.
template <class Set> struct Keys {
    using Value = typename Set::value_type;
    const Site& site;
    Set& set;

    Keys* operator->() { return this; }

    auto insert(Value&& entry) { return added(held().insert(static_cast<Value&&>(entry))); }
    template <class... Parts> auto insert(Parts&&... parts) {
        return added(held().insert(static_cast<Parts&&>(parts)...));
    }
    template <class... Parts> auto emplace(Parts&&... parts) {
        return added(held().emplace(static_cast<Parts&&>(parts)...));
    }

    // These add many keys at once.
    template <class Iterator> void insert(Iterator first, Iterator last) {
        for (; first != last; ++first) insert(*first);
    }
    void insert(std::initializer_list<Value> entries) { insert(entries.begin(), entries.end()); }

    template <class... Iterators> auto erase(Iterators... range) { return set.erase(range...); }

    Set& held() {
        will_add(site, &set, keys_view<Set>(Best{}));
        return set;
    }

    template <class Pair, If<has<FirstType, Pair>> = 0> Pair added(Pair result) {
        if (result.second) added(result.first);
        return result;
    }

    template <class Iterator, If<!has<FirstType, Iterator>> = 0> Iterator added(Iterator entry) {
        report_entry(site, set, *entry);
        return entry;
    }
};

template <class T, If<has<ContainerType, Pointee<T>>> = 0>
Adaptor<Pointee<T>> stand_in(const Site& site, T& queue, Priority<1>) {
    return {site, pointee(queue)};
}
template <class T, If<is_sequence<Pointee<T>>> = 0>
Sequence<Pointee<T>> stand_in(const Site& site, T& list, Priority<1>) {
    return {site, pointee(list)};
}
template <class T, If<has<KeyType, Pointee<T>>> = 0> Keys<Pointee<T>> stand_in(const Site& site, T& set, Priority<1>) {
    return {site, pointee(set)};
}
template <class T> T& stand_in(const Site&, T& other, Priority<0>) { return other; }

template <class T> decltype(auto) call_on(const Site& site, T&& container) {
    events->line = site.line;
    return stand_in(site, container, Best{});
}

// For `insert`, which is left alone on a list.
template <class T, If<has<KeyType, Pointee<T>>> = 0> auto insert_into(const Site& site, T&& set) {
    return call_on(site, set);
}
template <class T, If<!has<KeyType, Pointee<T>>> = 0> T& insert_into(const Site&, T&& other) { return other; }

// For a list that is searched and never popped, and so serves as a set.
template <class T, If<is_sequence<Pointee<T>>> = 0> Sequence<Pointee<T>, true> add_to(const Site& site, T&& list) {
    return {site, pointee(list)};
}
template <class T, If<!is_sequence<Pointee<T>>> = 0> T& add_to(const Site&, T&& other) { return other; }

// ---- Containers that are made with items in them ----

template <class T, If<has<ContainerType, T>> = 0>
void report_items(const Site& site, const char*, const T& queue, Priority<1>) {
    for (const auto& item : items_of(queue)) report(site, is_heap<T> ? "push-heap" : "push-back", &queue, any(item));
}

template <class T, If<is_sequence<T>> = 0>
void report_items(const Site& site, const char* op, const T& list, Priority<1>) {
    if (*op == 0) return;
    for (const auto& item : list) report(site, op, &list, any(item));
}

template <class T, If<has<KeyType, T>> = 0>
void report_items(const Site& site, const char*, const T& set, Priority<1>) {
    for (const auto& entry : set) report_entry(site, set, entry);
    if (!set.empty()) will_add(site, &set, keys_view<T>(Best{}));
}

template <class T> void report_items(const Site&, const char*, const T&, Priority<0>) {}

// `op` is what the items of a list are reported as. It is empty if the list is used as an array.
template <class T> void was_filled(const Site& site, const char* op, const T& container) {
    if (events->on) report_items(site, op, container, Best{});
}

// For a list that serves as a set.
template <class T, If<is_sequence<T>> = 0> void hold_list(const Site& site, const T& list) {
    if (!list.empty()) will_add(site, &list, view_set<T>);
}
template <class T, If<!is_sequence<T>> = 0> void hold_list(const Site&, const T&) {}

} // namespace bfscope
