// Finds the objects that an object points to.
#pragma once

#include "types.hpp"

namespace bfscope {

class Item;
class Links;

// An object of one of the learner's structs, without its type.
struct AnyNode {
    const void* address;
    void (*add_links)(Links&, const void*); // it also tells the types apart
    void (*add_fields)(Item&, const void*);
};

// The patch gives a struct a `bfscope_links`, which calls `add` for each field that a loop of the program reads. Any
// other pointer may never have been set.
template <class T> using LinksMethod = decltype(&T::bfscope_links);

template <class T> void add_links_of(Links& links, const void* address) {
    static_cast<const T*>(address)->bfscope_links(links);
}

template <class T> void add_fields_of(Item& item, const void* address) {
    static_cast<const T*>(address)->bfscope_fields(item);
}

// The node that a pointer leads to. It has no address if the value is anything else.
template <class T, If<has<LinksMethod, T>> = 0> AnyNode node_at(T* const& pointer, Priority<2>) {
    return {pointer, add_links_of<Bare<T>>, add_fields_of<Bare<T>>};
}
template <class T, If<has<LinksMethod, typename T::element_type>> = 0>
auto node_at(const T& smart_pointer, Priority<1>) -> decltype(smart_pointer.get(), AnyNode{}) {
    return node_at(smart_pointer.get(), Best{});
}
template <class T> AnyNode node_at(const T&, Priority<0>) { return {}; }

// One pass over the fields of a node.
class Links {
  public:
    explicit Links(void (*found)(AnyNode)) : found(found) {}

    template <class T> void add(const T& value) { add(value, Best{}); }

  private:
    void (*found)(AnyNode);

    // A struct that lies in the node itself, such as an edge.
    template <class T, If<has<LinksMethod, T>> = 0> void add(const T& part, Priority<3>) { part.bfscope_links(*this); }

    // Not a built-in array, since only its first few pointers may have been set.
    template <class T, If<has<AllocatorType, T> && !has<TraitsType, T>> = 0> void add(const T& list, Priority<2>) {
        for (const auto& part : list) add(part);
    }

    template <class T, If<has<FirstType, T>> = 0> void add(const T& pair, Priority<1>) {
        add(pair.first);
        add(pair.second);
    }

    template <class T> void add(const T& value, Priority<0>) {
        const AnyNode node = node_at(value, Best{});
        if (node.address != nullptr) found(node);
    }
};

} // namespace bfscope
