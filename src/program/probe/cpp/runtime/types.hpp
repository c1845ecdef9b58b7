// Questions about types: which kind of container is this, and how many subscripts does it take?
#pragma once

#include "events.hpp"

#include <type_traits>

namespace bfscope {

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
template <class T> using Fill = decltype(&T::fill);                  // std::array
template <class T> using Front = decltype(declval<T&>().front());
template <class T> using Data = decltype(*declval<T&>().data());

template <class T> constexpr bool is_heap = false;
template <template <class, class, class> class Adaptor, class T, class Container, class Compare>
constexpr bool is_heap<Adaptor<T, Container, Compare>> = has<ContainerType, Adaptor<T, Container, Compare>>;

template <class T> constexpr bool is_sequence = has<AllocatorType, T> && !has<KeyType, T> && !has<TraitsType, T>;

// Unlike a span or a string_view, whose items may be gone while it is still there.
template <class T> constexpr bool owns_items = std::is_array<T>::value || has<AllocatorType, T> || has<Fill, T>;

// The container inside a queue, a stack or a priority_queue. Only a derived class may name it.
template <class T, If<has<ContainerType, T>> = 0> const auto& items_of(const T& adaptor) {
    struct Opened : T {
        static const auto& inside(const T& closed) { return closed.*&Opened::c; }
    };
    return Opened::inside(adaptor);
}
template <class T, If<!has<ContainerType, T>> = 0> const T& items_of(const T& list) { return list; }

// ---- Pointers to containers ----

template <class Result, class Class> Class* class_of(Result (Class::*)() const);

// A learner's class that is derived from a container only inherits `size`, and may have a `push` of its own.
template <class T> using OwnSize = If<std::is_same<decltype(class_of(&T::size)), T*>::value>;
template <class T> constexpr bool is_container = has<OwnSize, T> && (has<ContainerType, T> || has<AllocatorType, T>);

template <class T, If<is_container<T>> = 0> T& pointee(T* pointer, Priority<1>) { return *pointer; }
template <class T, If<is_container<typename T::element_type>> = 0> auto& pointee(T& smart_pointer, Priority<1>) {
    return *smart_pointer;
}
template <class T> T& pointee(T& other, Priority<0>) { return other; }

// The container that a pointer leads to. Anything else is handed back.
template <class T> auto& pointee(T& value) { return pointee(value, Best{}); }
template <class T> using Pointee = std::remove_reference_t<decltype(pointee(declval<T&>()))>;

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

} // namespace bfscope
