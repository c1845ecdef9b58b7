// Flattens an item of any type into the values of a record.
#pragma once

#include "links.hpp"

namespace bfscope {

// Lets `get<0>(tuple)` be read as a call, which finds `std::get` once the program has included it.
template <Size> void get();

template <class T> constexpr bool is_label =
    (std::is_arithmetic<T>::value && !std::is_same<T, bool>::value) || has<TraitsType, T> ||
    std::is_same<std::remove_extent_t<T>, char>::value;

// One pass over an item, which writes its values or a label for each of them.
class Item {
  public:
    enum Mode { Values, Labels, Joined };
    static constexpr Size most = 32; // values that are written, as docs/probes.md sets it

    Mode mode = Values;
    // The values between these two are counted, and not written.
    Size skip_from = most;
    Size skip_to = ~Size{0};
    // Whether to read what the item only points to.
    bool may_follow = true;
    // Whether to take only the fields that could name a node: numbers and texts.
    bool takes_only_labels = false;

    // What the pass has found.
    Size count = 0;
    int lists = 0;           // parts whose length may vary
    bool is_list = false;    // the item itself is one of those
    bool has_names = false;  // it has fields of a struct
    bool has_gap = false;    // a part gave no value
    bool is_partial = false; // a pointer was not followed
    AnyNode first_node = {}; // the first that it points to

    template <class T> void add(const T& value) { add(value, Best{}); }

    // The patch gives each of the learner's structs a `bfscope_fields`, which calls this for each field.
    template <class T> void bfscope_field(const char* name, const T& value) {
        has_names = true;
        const char* outer = label;
        label = name;
        if (std::is_pointer<T>::value) note_node(value);
        else if (!takes_only_labels || is_label<T>) add(value);
        label = outer;
    }

  private:
    const char* label = nullptr; // of the field being added, if any

    bool next();
    void number(long long value);
    void real(double value);
    void text(const char* start, Size length);

    template <class T> void note_node(const T& pointer) {
        if (first_node.address == nullptr) first_node = node_at(pointer, Best{});
    }

    bool follow() {
        is_partial = !may_follow;
        return may_follow;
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
        real(static_cast<double>(value));
    }

    template <class T, If<has<TraitsType, T>> = 0>
    auto add(const T& string, Priority<6>) -> decltype(text(string.data(), 0)) {
        if (owns_items<T> || follow()) text(string.data(), string.size());
    }

    template <Size n> void add(const char (&letters)[n], Priority<6>) {
        Size length = 0;
        while (length < n && letters[length] != 0) ++length;
        text(letters, length);
    }

    template <class T, Size n> void add(const T (&array)[n], Priority<5>) { add_each(array); }
    template <class T> auto add(const T& range, Priority<5>) -> decltype(void(range.begin() != range.end())) {
        if (!has<Fill, T>) ++lists;
        if (owns_items<T> || follow()) add_each(range);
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
        note_node(node);
        if (std::is_trivially_copyable<T>::value && node != nullptr && label == nullptr && follow()) add(*node);
        else add(node, Priority<1>{});
    }

    template <class T> void add(T* const& pointer, Priority<1>) { number(reinterpret_cast<long long>(pointer)); }

    template <class T> void add(const T& other, Priority<0>) {
        note_node(other);
        has_gap = true;
    }

    template <class T> void add_each(const T& range) {
        // Plain parts all have the same number of values, so the middle of a long path need not be read.
        Size width = 0;
        for (const auto& part : range) {
            if (width != 0 && count >= skip_from && count + width <= skip_to) {
                count += width;
                continue;
            }
            const Size before = count;
            add(part);
            if (std::is_trivially_destructible<Bare<decltype(part)>>::value) width = count - before;
        }
    }

    template <Size i, Size n, class T, If<i != n> = 0> void add_parts(const T& tuple) {
        add(get<i>(tuple));
        add_parts<i + 1, n>(tuple);
    }

    template <Size i, Size n, class T, If<i == n> = 0> void add_parts(const T&) {}
};

// An item without its type, so that the code which writes records need not be compiled anew for each type.
struct AnyItem {
    const void* address;
    void (*add_to)(Item&, const void*);
};

template <class T> void add_as(Item& item, const void* address) {
    item.is_list = is_sequence<T>;
    item.add(*static_cast<const T*>(address));
}

template <class T> AnyItem any(const T& item) {
    return {const_cast<const Bare<T>*>(__builtin_addressof(item)), add_as<Bare<T>>};
}

// What the next two return if there was a pointer that they were not to follow.
// Otherwise they return how many values they wrote.
enum { not_written = -1 };

// `node` is given the first node that the item points to.
int put_item(AnyItem item, bool may_follow = true, AnyNode* node = nullptr);
// A cell has one value, so a pair or a struct becomes one text, as in `'2,3`.
int put_as_one(AnyItem value, bool may_follow = true);

// Writes a label for each value, or none. `variables` are those that the program unpacks the item into.
void put_labels(AnyItem item, const char* variables);

} // namespace bfscope
