// Writes to an array or a map: `write_to<2>(SITE, seen)[r][c] = 1`
#pragma once

#include "reports.hpp"

namespace bfscope {

// The start of a path of subscripts.
struct Root {
    static constexpr int rank = 0;
    static constexpr bool through_map = false;
    const Site& where;
    const void* array;
    bool is_queue;

    const Root& root() const { return *this; }
    void add_extents(Shape&) const {}
    void bfscope_fields(Item&) const {}
};

// One more subscript on a path. The steps before it are temporaries of the same expression, so they are still there.
template <class Before, class Array> struct Step {
    static constexpr int rank = Before::rank + 1;
    static constexpr bool through_map = Before::through_map || has<KeyType, Array>;
    const Before& before;
    const Array& array;
    Key<Array> key;

    const Root& root() const { return before.root(); }

    template <int r = rank, If<r == 1> = 0> const Array& outermost() const { return array; }
    template <int r = rank, If<r != 1> = 0> const auto& outermost() const { return before.outermost(); }

    void add_extents(Shape& along) const {
        before.add_extents(along);
        along.extents[along.rank++] = extent_of(array, Best{});
    }

    void bfscope_fields(Item& item) const {
        before.bfscope_fields(item);
        item.add(key);
    }
};

// It is called before the write is made, so that the first look shows what the array was filled with.
template <class Path> [[gnu::noinline]] void will_write(const Path& path, View view) {
    const Root& root = path.root();
    if (is_prepared(root.array, Path::rank, view)) return;
    Shape along = {};
    Shape shape = {};
    path.add_extents(along);
    OuterLayout<Bare<decltype(path.outermost())>>::describe(path.outermost(), shape);
    prepare_array(root.where, root.array, along, view, shape);
}

// The view of the array that a path goes through.
template <class Path, class Whole = OuterLayout<Bare<decltype(declval<Path>().outermost())>>>
constexpr View view_along(Priority<1>, If<!Path::through_map && Whole::rank <= Path::rank> = 0) {
    return array_view<typename Whole::Part, Path::rank - Whole::rank>(Best{});
}
template <class Path> constexpr View view_along(Priority<0>) { return view_nothing; }

// The index of a push. The key of a map is none.
inline long long index_of(long long index) { return index; }
template <class Other> long long index_of(const Other&) { return Object::no_head; }

// What a path leads to. An assignment goes through to the real element, and is then reported.
template <class Path, class Target> class Cell {
    using Value = Bare<Target>;
    static constexpr bool is_plain = std::is_scalar<Value>::value;
    static constexpr bool is_row = is_array<Value> && !has<TraitsType, Value>;

    Path path;
    Target target;

  public:
    Cell(const Path& path, Target target) : path(path), target(target) {}

    void will_change() const {
        // A whole row is a reset, and so its path needs no view.
        constexpr View view = view_along<std::conditional_t<is_row, Root, Path>>(Best{});
        if (!Path::through_map && !is_row && !path.root().is_queue) will_write(path, view);
    }

    Target changed() {
        const Root& root = path.root();
        if (Path::through_map) report_put(root.where, root.array, any(path), any(target));
        else if (root.is_queue) report_stored(root.where, root.array, bfscope::index_of(path.key), any(target));
        else if (is_row) report_reset(root.where, root.array);
        else report_write(root.where, root.array, any(path), any(target));
        return target;
    }

    template <class T = Target> auto operator[](Key<T> key) {
        return Cell<Step<Path, Value>, Element<T>>({path, target, key}, target[key]);
    }

    template <class T = Target> auto at(Key<T> key) {
        return Cell<Step<Path, Value>, Element<T>>({path, target, key}, target.at(key));
    }

    template <class T> void mark(const T& value) const {
        if (Path::through_map) return;
        will_write(path, view_nothing);
        report_write(path.root().where, path.root().array, any(path), any(value));
    }

    // A number is taken by value, so that it is read before the subscripts are, as in a plain assignment.
    Target operator=(std::conditional_t<is_plain, Value, Value&&> value) {
        will_change();
        target = static_cast<Value&&>(value);
        return changed();
    }

    template <class T, bool plain = is_plain, If<!plain> = 0> Target operator=(T&& value) {
        will_change();
        target = static_cast<T&&>(value);
        return changed();
    }

#define BFSCOPE_COMPOUND(OP)                                                                                           \
    template <class T> Target operator OP(T value) {                                                                   \
        will_change();                                                                                                 \
        target OP value;                                                                                               \
        return changed();                                                                                              \
    }
    BFSCOPE_COMPOUND(+=)
    BFSCOPE_COMPOUND(-=)
    BFSCOPE_COMPOUND(*=)
    BFSCOPE_COMPOUND(/=)
    BFSCOPE_COMPOUND(%=)
    BFSCOPE_COMPOUND(&=)
    BFSCOPE_COMPOUND(|=)
    BFSCOPE_COMPOUND(^=)
    BFSCOPE_COMPOUND(<<=)
    BFSCOPE_COMPOUND(>>=)
#undef BFSCOPE_COMPOUND

    Target operator++() {
        will_change();
        ++target;
        return changed();
    }

    Target operator--() {
        will_change();
        --target;
        return changed();
    }

    auto operator++(int) {
        will_change();
        auto old = target++;
        changed();
        return old;
    }

    auto operator--(int) {
        will_change();
        auto old = target--;
        changed();
        return old;
    }
};

// A string by itself is scratch, not an array.
template <class T, int rank> constexpr bool is_watched = HasRank<T, rank>::value && !has<TraitsType, T>;

// A subscript puts its key into a map at once, so the map is held before that. Only one subscript gives a whole value.
template <int rank, class T, If<has<MappedType, T> && rank == 1> = 0>
void hold_map(const Site& site, const T& map, Priority<2>) {
    will_add(site, &map, keys_view<T>(Best{}));
}
template <int rank, class T, If<has<MappedType, T>> = 0> void hold_map(const Site& site, const T& map, Priority<1>) {
    will_add(site, &map, view_nothing);
}
template <int rank, class T> void hold_map(const Site&, const T&, Priority<0>) {}

template <int rank, class T, If<is_watched<T, rank>> = 0>
Cell<Root, T&> write_to(const Site& site, T&& array, bool is_queue = false) {
    events->line = site.line;
    hold_map<rank>(site, array, Best{});
    return {{site, address_of(array), is_queue}, array};
}

template <int rank, class T, If<!is_watched<T, rank>> = 0> T&& write_to(const Site&, T&& other, bool = false) {
    return static_cast<T&&>(other);
}

// `nodes[v].seen = true, was_marked(write_to<1>(SITE, nodes)[v], nodes[v].seen)`
template <class Path, class Target, class T> void was_marked(Cell<Path, Target>&& cell, const T& value) {
    cell.mark(value);
}
template <class Other, class T> void was_marked(Other&&, const T&) {}

// With `int& d = dist[v]`: `will_assign(write_to<1>(SITE, dist)[v]), d = 1, was_assigned(write_to<1>(SITE, dist)[v])`
template <class Path, class Target> void will_assign(Cell<Path, Target>&& cell) { cell.will_change(); }
template <class Other> void will_assign(Other&&) {}
template <class Path, class Target> void was_assigned(Cell<Path, Target>&& cell) { cell.changed(); }
template <class Other> void was_assigned(Other&&) {}

} // namespace bfscope
