// Numbers the nodes that can be reached from one, and writes their rows.
#include "nodes.hpp"

#include "endings.hpp"
#include "held.hpp"

namespace bfscope {

namespace {

// docs/probes.md sets this limit.
constexpr int most_strangers = 16;
constexpr long long no_number = -1;

// The addresses of the nodes in the order of their numbers, with a hash table to find them by.
class Numbering {
  public:
    Size count = 0;

    const void* address(Size number) const { return addresses[number]; }

    // The sum of the addresses that a node pointed to at the look.
    Size& links(Size number) { return link_sums[number]; }

    long long find(const void* address) const { return count == 0 ? no_number : slot_of(address) - 1; }

    // The number of a node, which it is given if it has none.
    long long number(const void* address) {
        if (2 * count >= room) grow();
        long long& slot = slot_of(address);
        if (slot == 0) {
            addresses[count++] = address;
            slot = static_cast<long long>(count);
        }
        return slot - 1;
    }

    void clear() {
        delete[] addresses;
        delete[] link_sums;
        delete[] slots;
        *this = {};
    }

  private:
    Size room = 0; // it is odd, so that addresses spread out
    const void** addresses = nullptr;
    Size* link_sums = nullptr;
    long long* slots = nullptr; // one more than a number, or 0

    long long& slot_of(const void* address) const {
        // Nodes lie side by side, and the factor keeps them from filling whole stretches of the table.
        Size slot = reinterpret_cast<Size>(address) * 2654435761U % room;
        while (slots[slot] != 0 && addresses[slots[slot] - 1] != address) slot = (slot + 1) % room;
        return slots[slot];
    }

    void grow() {
        Numbering old = *this;
        count = 0;
        room = 2 * room + 15;
        addresses = new const void*[room];
        link_sums = new Size[room]();
        slots = new long long[room]();
        for (Size i = 0; i < old.count; ++i) {
            link_sums[count] = old.link_sums[i];
            addresses[count++] = old.addresses[i];
            slot_of(old.addresses[i]) = static_cast<long long>(count);
        }
        old.clear();
    }
};

struct Nodes {
    Numbering numbering; // of the last look
    AnyNode pushed;
    int strangers; // how many pushes in a row were of a node that had no number
    Size link_sum;
    long long spent;
};

} // namespace

static OnHeap<Nodes> nodes;

static void add_link(AnyNode linked) {
    if (linked.add_links == nodes->pushed.add_links) nodes->link_sum += reinterpret_cast<Size>(linked.address);
}

// Of the node at this address. It is 0 if that has no link.
static Size sum_of_links(const void* address) {
    nodes->link_sum = 0;
    Links links(add_link);
    nodes->pushed.add_links(links, address);
    return nodes->link_sum;
}

static void put_link(AnyNode linked) {
    if (linked.add_links != nodes->pushed.add_links) return;
    events->put_spaced(nodes->numbering.number(linked.address));
    events->put(" ,");
    events->make_room();
    ++nodes->spent;
}

// Its first number or text.
static void put_label(AnyNode kind, const void* address) {
    Item pass;
    pass.takes_only_labels = true;
    pass.skip_from = 1;
    kind.add_fields(pass, address);
    if (pass.count == 0) events->put(" '");
}

static void look_from(AnyNode root) {
    nodes->numbering.clear();
    nodes->numbering.number(root.address);
    Look look("-", 0, {}, Look::Graph);
    look.begin_graph("nodes");
    Links links(put_link);
    for (Size head = 0; head < nodes->numbering.count; ++head) {
        put_label(root, nodes->numbering.address(head));
        root.add_links(links, nodes->numbering.address(head));
        nodes->numbering.links(head) = sum_of_links(nodes->numbering.address(head));
        look.end_row();
    }
    nodes->spent += look.end();
}

static void report_pushed() {
    const AnyNode node = nodes->pushed;
    const Size link_sum = sum_of_links(node.address);
    long long number = nodes->numbering.find(node.address);
    // A node of the next test case may have the address of one that has been freed.
    if (number != no_number && nodes->numbering.links(static_cast<Size>(number)) != link_sum) number = no_number;
    nodes->strangers = number == no_number ? nodes->strangers + 1 : 0;

    // A new search from the root may find the tree changed.
    const bool is_start = number == 0 || (number == no_number && link_sum != 0);
    const long long limit = Prices::allowances_at_ends * allowance() + Prices::earned_for_graphs * events->pops;
    if (is_start && nodes->spent <= limit) {
        look_from(node);
        number = 0;
    }
    if (number == no_number) return;
    events->put("node");
    events->put_spaced(number);
    events->end_record();
}

void report_node(AnyNode node) {
    if (nodes.address == nullptr) nodes.address = new Nodes(); // NOLINT(bugprone-unhandled-exception-at-new)
    if (nodes->strangers >= most_strangers) return;
    nodes->pushed = node;
    // A right program may leave a pointer unset until it needs it.
    if (!survives(report_pushed)) nodes->strangers = most_strangers;
}

} // namespace bfscope
