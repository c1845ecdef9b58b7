// The C++ probe. It is included ahead of a patched copy of the learner's program (see src/runner/cpp), and writes the
// events of docs/probes.md.
//
// The patch sees only tokens, so it wraps whatever looks like a container: `q.push(x)` becomes
// `bfscope::call_on(SITE, q).push(x)`. Here the types are known. A standard container gets a stand-in that does the
// same and reports it, and anything else is handed back as it came.
//
// Each header costs compile time, and takes names that the learner may want. So containers are known by their members,
// and `static_cast<T&&>` stands for `std::forward` and `std::move`: libc++'s <utility> would bring in `div` and `y1`.
#pragma once

#include "events.hpp"

#include <initializer_list>
#include <type_traits>

// Tells judge/iostream that the probe is there.
#define BFSCOPE_WATCHED

// These exits run no hooks, so they go by way of events.cpp. Unlike a macro, the pragma touches only the C functions.
#pragma redefine_extname _Exit bfscope_exit_at_once
#pragma redefine_extname _exit bfscope_exit_at_once

namespace bfscope {

// One operation at one line of the source. The patch has already escaped the texts.
struct Site {
    int number;
    int line;
    const char* name;
    const char* labels; // each after a space
};

// This runs before the learner's globals are made.
static const bool is_recording = start_recording();

// In C, what `malloc` returns converts to any pointer. The patch wraps it in this, so that it does in C++ too.
struct AnyPointer {
    void* address;

    template <class T> operator T*() const { return static_cast<T*>(address); }
    explicit operator bool() const { return address != nullptr; }

    // A comparison names no type to convert to.
    friend bool operator==(AnyPointer pointer, decltype(nullptr)) { return pointer.address == nullptr; }
    friend bool operator!=(AnyPointer pointer, decltype(nullptr)) { return pointer.address != nullptr; }
    friend bool operator==(decltype(nullptr), AnyPointer pointer) { return pointer.address == nullptr; }
    friend bool operator!=(decltype(nullptr), AnyPointer pointer) { return pointer.address != nullptr; }
};

// ---- Questions about types ----

template <class T> using Bare = std::remove_cv_t<std::remove_reference_t<T>>;
template <bool condition> using If = std::enable_if_t<condition, int>;

// Of the overloads that fit, the one with the highest Priority is chosen.
template <int n> struct Priority : Priority<n - 1> {};
template <> struct Priority<0> {};
using Best = Priority<9>;

template <template <class> class Member, class T, class = Member<T>> constexpr bool detect(int) { return true; }
template <template <class> class Member, class T> constexpr bool detect(long) { return false; }
template <template <class> class Member, class T> constexpr bool has = detect<Member, Bare<T>>(0);

template <class T> T&& declval();

template <class T> using FirstType = typename T::first_type;         // pair
template <class T> using KeyType = typename T::key_type;             // sets and maps
template <class T> using MappedType = typename T::mapped_type;       // maps
template <class T> using TraitsType = typename T::traits_type;       // strings
template <class T> using ContainerType = typename T::container_type; // queue, stack and priority_queue
template <class T> using AllocatorType = typename T::allocator_type; // whatever else can grow
template <class T> using SizeType = typename T::size_type;           // all of those, and std::array
template <class T> using Flip = decltype(declval<T&>().flip());      // bitset, and one bit of it
template <class T> using Index = decltype(declval<T&>().index());    // variant
template <class T> using Fields = decltype(&T::bfscope_fields);      // the learner's structs
template <class T> using Front = decltype(declval<T&>().front());

template <class T> constexpr bool is_heap = false;
template <template <class, class, class> class Adaptor, class T, class Container, class Compare>
constexpr bool is_heap<Adaptor<T, Container, Compare>> = has<ContainerType, Adaptor<T, Container, Compare>>;

template <class T> constexpr bool is_sequence = has<AllocatorType, T> && !has<KeyType, T> && !has<TraitsType, T>;

// ---- Arrays of every kind ----

// Stands for a local array such as `int seen[n][m]`, whose type no template may take.
template <class Cell, int rank> struct Rows {
    using size_type = Size;
    Cell* cells;
    const Size* bytes; // the size of the whole, of a row, and so on down to a cell

    Size size() const { return bytes[1] == 0 ? 0 : bytes[0] / bytes[1]; }
    Cell* begin() const { return cells; }
    Cell* end() const { return cells + bytes[0] / sizeof(Cell); }

    template <int r = rank, If<r == 1> = 0> Cell& operator[](long long i) const { return cells[i]; }
    template <int r = rank, If<r != 1> = 0> Rows<Cell, r - 1> operator[](long long i) const {
        return {cells + i * static_cast<long long>(bytes[1] / sizeof(Cell)), bytes + 1};
    }
};

template <class Cell, int n> Rows<Cell, n - 1> rows_of(Cell* cells, const Size (&bytes)[n]) {
    return {cells, bytes};
}

// An array is the same object when it is reached through a pointer.
template <class T> const void* address_of(const T& container, Priority<0>) { return __builtin_addressof(container); }
template <class T, If<std::is_object<T>::value> = 0> const void* address_of(T* const& first, Priority<1>) {
    return first;
}
template <class Cell, int rank> const void* address_of(const Rows<Cell, rank>& rows, Priority<1>) { return rows.cells; }
template <class T> const void* address_of(const T& container) { return address_of(container, Best{}); }

// A pointer does not know its extent, and gives 0.
template <class T> Size extent_of(const T&, Priority<0>) { return std::extent<T>::value; }
template <class T> auto extent_of(const T& array, Priority<1>) -> decltype(array.size()) { return array.size(); }

template <class T, class = void> struct Subscript {
    using Type = long long;
};
template <class T> struct Subscript<T, std::enable_if_t<has<KeyType, T>>> {
    using Type = const KeyType<T>&;
};
template <class T> using Key = typename Subscript<Bare<T>>::Type;
template <class T> using Element = decltype(declval<T&>()[declval<Key<T>>()]);

template <class T> constexpr bool is_array =
    has<Element, T> && (!std::is_class<Bare<T>>::value || has<SizeType, T> || has<Flip, T>);

// Whether `rank` subscripts in a row all go to built-in or standard arrays.
template <class T, int rank, bool = is_array<T>> struct HasRank : std::integral_constant<bool, rank == 0> {};
template <class T, int rank>
struct HasRank<T, rank, true> : std::conditional_t<rank == 0, std::true_type, HasRank<Element<T>, rank - 1>> {};

// ---- Items ----

// Lets `get<0>(tuple)` be read as a call, which finds `std::get` once the program has included it.
template <Size> void get();

// Flattens an item into the record being written: its values, or else a label for each of them.
class Item {
  public:
    enum Mode { Count, Labels, Values };
    int count = 0;
    bool has_names = false;

    explicit Item(Mode mode, int limit = 32) : mode(mode), limit(limit) {}

    template <class T> void add(const T& value) { add(value, Best{}); }

    // The patch gives each of the learner's structs a `bfscope_fields`, which calls this for each field.
    template <class T> void bfscope_field(const char* name, const T& value) {
        has_names = true;
        const char* outer = label;
        label = name;
        if (!std::is_pointer<T>::value) add(value);
        label = outer;
    }

  private:
    Mode mode;
    int limit;
    const char* label = nullptr; // of the field being added, if any

    // Whether the next value is to be written.
    [[gnu::noinline]] bool next() {
        if (count == limit) return false;
        ++count;
        if (mode != Count) events->put(' ');
        if (mode == Labels) events->put(label != nullptr ? label : "_");
        return mode == Values;
    }

    void number(long long value) {
        if (next()) events->put_number(value);
    }

    void text(const char* start, Size length) {
        if (!next()) return;
        events->put('\'');
        events->put_text(start, length);
    }

    template <class T> auto add(const T& value, Priority<8>) -> decltype(value.bfscope_fields(*this)) {
        value.bfscope_fields(*this);
    }

    // A `char` is a letter on a board, but a small number in `char visited[]`.
    template <class T, If<std::is_integral<T>::value || std::is_enum<T>::value> = 0> void add(T value, Priority<7>) {
        const auto letter = static_cast<char>(value);
        if (std::is_same<T, char>::value && letter >= ' ' && letter <= '~') text(&letter, 1);
        else number(static_cast<long long>(value));
    }

    template <class T, If<std::is_floating_point<T>::value> = 0> void add(T value, Priority<7>) {
        if (next()) events->put_real(static_cast<double>(value));
    }

    template <class T, If<has<TraitsType, T>> = 0>
    auto add(const T& string, Priority<6>) -> decltype(text(string.data(), 0)) {
        text(string.data(), string.size());
    }

    template <Size n> void add(const char (&letters)[n], Priority<6>) {
        Size length = 0;
        while (length < n && letters[length] != 0) ++length;
        text(letters, length);
    }

    template <class T, Size n> void add(const T (&array)[n], Priority<5>) { add_each(array); }
    template <class T> auto add(const T& range, Priority<5>) -> decltype(void(range.begin() != range.end())) {
        add_each(range);
    }

    template <class T, If<has<FirstType, T>> = 0> void add(const T& pair, Priority<4>) {
        add(pair.first);
        add(pair.second);
    }

    template <template <class...> class Tuple, class... Parts, If<!has<Index, Tuple<Parts...>>> = 0>
    auto add(const Tuple<Parts...>& tuple, Priority<3>) -> decltype(void(get<0>(tuple))) {
        add_parts<0, sizeof...(Parts)>(tuple);
    }

    template <class T, class = Flip<T>> auto add(const T& bits, Priority<3>) -> decltype(void(bits.to_string())) {
        add(bits.to_string());
    }

    template <class T, class = Flip<T>> auto add(const T& bit, Priority<2>) -> decltype(number(bit)) { number(bit); }

    // A node may have been deleted before its pop, so it is read only if it is plain data, and its links never are.
    template <class T, If<std::is_class<T>::value && has<Fields, T>> = 0> void add(T* const& node, Priority<2>) {
        if (std::is_trivially_copyable<T>::value && node != nullptr && label == nullptr) add(*node);
        else add(node, Priority<1>{});
    }

    template <class T> void add(T* const& pointer, Priority<1>) { number(reinterpret_cast<long long>(pointer)); }

    template <class T> void add(const T&, Priority<0>) {}

    template <class T> void add_each(const T& range) {
        for (const auto& part : range) {
            if (count == limit) break;
            add(part);
        }
    }

    template <Size i, Size n, class T, If<i != n> = 0> void add_parts(const T& tuple) {
        add(get<i>(tuple));
        add_parts<i + 1, n>(tuple);
    }

    template <Size i, Size n, class T, If<i == n> = 0> void add_parts(const T&) {}
};

// ---- Events ----

[[gnu::noinline]] inline void begin_site(const Site& site, const char* op) {
    events->put("site ");
    events->put_number(site.number);
    events->put(' ');
    events->put(op);
    events->put(' ');
    events->put_number(site.line);
    events->put(' ');
    events->put(site.name);
}

[[gnu::noinline]] inline void begin_event(const Site& site, const Object& object) {
    events->put_number(site.number);
    events->put(' ');
    events->put_number(object.number);
}

inline int count_labels(const Site& site) {
    int count = 0;
    for (const char* c = site.labels; *c != 0; ++c) count += *c == ' ' ? 1 : 0;
    return count;
}

// Reports a push, a pop or an `add`.
template <class T> [[gnu::noinline]] void report(const Site& site, const char* op, const void* address, const T& item) {
    if (!events->spend()) return;
    if (events->is_new(site.number)) {
        Item shape(Item::Count);
        shape.add(item);
        begin_site(site, op);
        if (shape.has_names) Item(Item::Labels).add(item);
        else if (shape.count == count_labels(site)) events->put(site.labels);
        events->end_record();
    }
    begin_event(site, events->object(address));
    Item(Item::Values).add(item);
    events->end_record();
}

// A container of which nothing has been said needs no reset.
[[gnu::noinline]] inline void report_reset(const Site& site, const void* address) {
    events->line = site.line;
    Object& object = events->find(address);
    if (address == nullptr || object.address != address || !events->spend()) return;
    if (events->is_new(site.number)) {
        begin_site(site, "reset");
        events->end_record();
    }
    object.rank = 0;
    begin_event(site, object);
    events->end_record();
}

template <class T> void was_reset(const Site& site, const T& container) { report_reset(site, address_of(container)); }

// After `swap(level, next)` or `level = next`, the items have moved, and the number in the events moves with them.
inline void were_swapped(const void* one, const void* other) {
    Object& first = events->object(one);
    Object& second = events->object(other);
    const Object was_first = first;
    first = {first.address, second.number, second.rank};
    second = {second.address, was_first.number, was_first.rank};
}

// ---- Writes: `write_to<2>(SITE, seen)[r][c] = 1` ----

// The start of a path of subscripts.
struct Root {
    static constexpr int rank = 0;
    static constexpr bool through_map = false;
    const Site& where;
    const void* array;
    bool is_queue;

    const Root& root() const { return *this; }
    void put_extents() const {}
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

    void put_extents() const {
        before.put_extents();
        events->put(' ');
        events->put_number(static_cast<long long>(extent_of(array, Best{})));
    }

    void bfscope_fields(Item& item) const {
        before.bfscope_fields(item);
        item.add(key);
    }
};

template <class Path, class T> [[gnu::noinline]] void report_write(const Path& path, const T& value) {
    if (!events->spend()) return;
    const Site& site = path.root().where;
    if (events->is_new(site.number)) {
        begin_site(site, "write");
        events->put(site.labels);
        events->end_record();
    }
    Object& object = events->object(path.root().array);
    if (object.rank != Path::rank) {
        object.rank = Path::rank;
        events->put("array ");
        events->put_number(object.number);
        events->put(" 0");
        path.put_extents();
        events->end_record();
    }
    begin_event(site, object);
    Item subscripts(Item::Values);
    path.bfscope_fields(subscripts);
    // A write has one value, so a pair or a struct gives its first.
    Item first(Item::Values, 1);
    first.add(value);
    first.add(1);
    events->end_record();
}

// What a path leads to. An assignment goes through to the real element, and is then reported.
template <class Path, class Target> class Cell {
    using Value = Bare<Target>;
    static constexpr bool is_plain = std::is_scalar<Value>::value;
    static constexpr bool is_row = is_array<Value> && !has<TraitsType, Value>;

    Path path;
    Target target;

    Target changed() {
        const Root& root = path.root();
        const Site& site = root.where;
        if (Path::through_map) report({site.number, site.line, site.name, ""}, "add", root.array, path);
        else if (root.is_queue) report(site, "push-back", root.array, target);
        else if (is_row) report_reset(site, root.array);
        else report_write(path, target);
        return target;
    }

  public:
    Cell(const Path& path, Target target) : path(path), target(target) {}

    template <class T = Target> auto operator[](Key<T> key) {
        return Cell<Step<Path, Value>, Element<T>>({path, target, key}, target[key]);
    }

    template <class T = Target> auto at(Key<T> key) {
        return Cell<Step<Path, Value>, Element<T>>({path, target, key}, target.at(key));
    }

    template <class T> void mark(const T& value) const {
        if (!Path::through_map) report_write(path, value);
    }

    // A number is taken by value, so that it is read before the subscripts are, as in a plain assignment.
    Target operator=(std::conditional_t<is_plain, Value, Value&&> value) {
        target = static_cast<Value&&>(value);
        return changed();
    }

    template <class T, bool plain = is_plain, If<!plain> = 0> Target operator=(T&& value) {
        target = static_cast<T&&>(value);
        return changed();
    }

#define BFSCOPE_COMPOUND(OP)                                                                                           \
    template <class T> Target operator OP(T value) {                                                                   \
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

    Target operator++() { return ++target, changed(); }
    Target operator--() { return --target, changed(); }

    auto operator++(int) {
        auto old = target++;
        return changed(), old;
    }

    auto operator--(int) {
        auto old = target--;
        return changed(), old;
    }
};

// A string by itself is scratch, not an array.
template <class T, int rank> constexpr bool is_watched = HasRank<T, rank>::value && !has<TraitsType, T>;

template <int rank, class T, If<is_watched<T, rank>> = 0>
Cell<Root, T&> write_to(const Site& site, T&& array, bool is_queue = false) {
    events->line = site.line;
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

// ---- Queues in an array ----

// `push_onto(SITE, q)[tail++] = item`
template <class T> decltype(auto) push_onto(const Site& site, T&& array) {
    return write_to<1>(site, static_cast<T&&>(array), true);
}

// `pop_from(SITE, q)[head++]`
template <class Array> struct Popper {
    const Site& site;
    Array& array;

    decltype(auto) operator[](Key<Array> index) const {
        report(site, "pop-next", address_of(array), array[index]);
        return array[index];
    }

    decltype(auto) at(Key<Array> index) const { return static_cast<void>(array.at(index)), (*this)[index]; }
};

// `push_fields(SITE, q)[tail++].y = y`, for the last field. The item is whole only when the statement ends.
template <class Array> struct FieldPusher {
    const Site& site;
    Array& array;
    long long index;

    decltype(auto) operator[](long long at) { return array[index = at]; }
    decltype(auto) at(long long at) { return array.at(index = at); }
    ~FieldPusher() { report(site, "push-back", address_of(array), array[index]); }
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
            report(loop.site, "pop-next", &loop.list, *at);
            return *at;
        }
    };

    Iterator begin() const { return {*this, list.begin()}; }
    Iterator end() const { return {*this, list.end()}; }
};

template <class T, If<is_sequence<T>> = 0> Loop<T> loop_over(const Site& site, T& list) { return {site, list}; }
template <class T, If<!is_sequence<T>> = 0> T& loop_over(const Site&, T& other) { return other; }

// ---- Methods: `call_on(SITE, q).push(item)` ----

// A queue, a stack or a priority_queue.
template <class Queue> struct Adaptor {
    using Value = typename Queue::value_type;
    const Site& site;
    Queue& queue;

    // A heap moves an item as it comes in, so the report goes first.
    void push(Value item) {
        report(site, is_heap<Queue> ? "push-heap" : "push-back", &queue, item);
        queue.push(static_cast<Value&&>(item));
    }

    template <class... Parts> void emplace(Parts&&... parts) { push(Value(static_cast<Parts&&>(parts)...)); }

    void pop() {
        const char* op = is_heap<Queue> ? "pop-heap" : has<Front, Queue> ? "pop-front" : "pop-back";
        if (!queue.empty()) report(site, op, &queue, next_out(queue, Best{}));
        queue.pop();
    }

    template <class Q> static auto next_out(Q& q, Priority<1>) -> decltype(q.front()) { return q.front(); }
    template <class Q> static auto next_out(Q& q, Priority<0>) -> decltype(q.top()) { return q.top(); }
};

// A vector, a deque or a list.
template <class List> struct Sequence {
    using Value = typename List::value_type;
    const Site& site;
    List& list;
    const char* append; // what a push at the back is reported as

    void push_back(Value item) { emplace_back(static_cast<Value&&>(item)); }
    void push_front(Value item) { emplace_front(static_cast<Value&&>(item)); }

    template <class... Parts> decltype(auto) emplace_back(Parts&&... parts) {
        list.emplace_back(static_cast<Parts&&>(parts)...);
        report(site, append, &list, list.back());
        return list.back();
    }

    template <class... Parts> decltype(auto) emplace_front(Parts&&... parts) {
        list.emplace_front(static_cast<Parts&&>(parts)...);
        report(site, "push-front", &list, list.front());
        return list.front();
    }

    void pop_back() {
        if (!list.empty()) report(site, "pop-back", &list, list.back());
        list.pop_back();
    }

    void pop_front() {
        if (!list.empty()) report(site, "pop-front", &list, list.front());
        list.pop_front();
    }

    // The patch wraps only `erase(list.begin())`.
    template <class Iterator> auto erase(Iterator first) {
        if (!list.empty()) report(site, "pop-front", &list, list.front());
        return list.erase(first);
    }

    // A set has this method too, and the patch cannot tell the two apart.
    template <class... Parts> auto emplace(Parts&&... parts) { return list.emplace(static_cast<Parts&&>(parts)...); }
};

template <class Set, class T, If<has<MappedType, Set>> = 0> const auto& key_of(const T& entry) { return entry.first; }
template <class Set, class T, If<!has<MappedType, Set>> = 0> const T& key_of(const T& entry) { return entry; }

// A set or a map.
template <class Set> struct Keys {
    using Value = typename Set::value_type;
    const Site& site;
    Set& set;

    auto insert(Value&& entry) { return added(set.insert(static_cast<Value&&>(entry))); }
    template <class... Parts> auto insert(Parts&&... parts) {
        return added(set.insert(static_cast<Parts&&>(parts)...));
    }
    template <class... Parts> auto emplace(Parts&&... parts) {
        return added(set.emplace(static_cast<Parts&&>(parts)...));
    }

    // These add many keys at once.
    template <class Iterator> void insert(Iterator first, Iterator last) {
        for (; first != last; ++first) insert(*first);
    }
    void insert(std::initializer_list<Value> entries) { insert(entries.begin(), entries.end()); }

    template <class Iterator> auto erase(Iterator first) { return set.erase(first); }

    template <class Pair, If<has<FirstType, Pair>> = 0> Pair added(Pair result) {
        if (result.second) added(result.first);
        return result;
    }

    template <class Iterator, If<!has<FirstType, Iterator>> = 0> Iterator added(Iterator entry) {
        report(site, "add", &set, key_of<Set>(*entry));
        return entry;
    }
};

template <class T, If<has<ContainerType, T>> = 0> Adaptor<T> stand_in(const Site& site, T& queue, Priority<1>) {
    return {site, queue};
}
template <class T, If<is_sequence<T>> = 0> Sequence<T> stand_in(const Site& site, T& list, Priority<1>) {
    return {site, list, "push-back"};
}
template <class T, If<has<KeyType, T>> = 0> Keys<T> stand_in(const Site& site, T& set, Priority<1>) {
    return {site, set};
}
template <class T> T& stand_in(const Site&, T& other, Priority<0>) { return other; }

template <class T> decltype(auto) call_on(const Site& site, T& container) {
    events->line = site.line;
    return stand_in(site, container, Best{});
}

// For `insert`, which is left alone on a list.
template <class T, If<has<KeyType, T>> = 0> Keys<T> insert_into(const Site& site, T& set) { return call_on(site, set); }
template <class T, If<!has<KeyType, T>> = 0> T& insert_into(const Site&, T& other) { return other; }

// For a list that is searched and never popped, and so serves as a set.
template <class T, If<is_sequence<T>> = 0> Sequence<T> add_to(const Site& site, T& list) { return {site, list, "add"}; }
template <class T, If<!is_sequence<T>> = 0> T& add_to(const Site&, T& other) { return other; }

// ---- Containers that are made with items in them ----

template <class T, If<has<ContainerType, T>> = 0>
void report_items(const Site& site, const char*, const T& queue, Priority<1>) {
    // Only a derived class may name the container inside.
    struct Opened : T {
        static const auto& inside(const T& closed) { return closed.*&Opened::c; }
    };
    for (const auto& item : Opened::inside(queue)) report(site, is_heap<T> ? "push-heap" : "push-back", &queue, item);
}

template <class T, If<is_sequence<T>> = 0>
void report_items(const Site& site, const char* op, const T& list, Priority<1>) {
    if (*op == 0) return;
    for (const auto& item : list) report(site, op, &list, item);
}

template <class T, If<has<KeyType, T>> = 0>
void report_items(const Site& site, const char*, const T& set, Priority<1>) {
    for (const auto& entry : set) report(site, "add", &set, key_of<T>(entry));
}

template <class T> void report_items(const Site&, const char*, const T&, Priority<0>) {}

// `op` is what the items of a list are reported as. It is empty if the list is used as an array.
template <class T> void was_filled(const Site& site, const char* op, const T& container) {
    if (events->on) report_items(site, op, container, Best{});
}

} // namespace bfscope
