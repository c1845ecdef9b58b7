// Holds on to the latest container under each name, and keeps each name within its allowance.
#include "held.hpp"

#include <stdlib.h>

namespace bfscope {

namespace {

// A name, and the container that has it now.
struct Held {
    const char* name;
    long long spent;
    const void* address;      // null if there is no container
    const Variable* variable; // that it lies in, if a guard knows one
    View view;
    Shape shape;
    bool is_owed; // it missed its look at a pop, and has it when it is next at hand
};

// A name that is only read. Its array is looked at while it is at hand, so nothing holds on to it.
struct Board {
    const char* name;
    long long spent;
    LastRead last;
};

// The variables that have a guard and have not died yet, from the oldest on.
struct Alive {
    // Those of a deeper recursion are only counted, so that a search among them stays short.
    static constexpr Size most = 128;
    Variable variables[most];
    Size count;
};

struct Holder {
    long long allowance;
    Held names[Prices::most_names];
    Board boards[Prices::most_names];
    Alive alive[2]; // for each Storage
};

} // namespace

static OnHeap<Holder> holder;

void start_holding(const char* allowance) {
    holder.address = new Holder(); // NOLINT(bugprone-unhandled-exception-at-new)
    holder->allowance = allowance != nullptr ? strtoll(allowance, nullptr, 10) : 0;
}

// ---- Paying for looks ----

long long allowance() { return holder->allowance; }

// The first pop at which a name can pay for a look.
static long long next_pop_for(long long spent) { return Prices::pops_per_cost * (spent - holder->allowance); }

[[gnu::noinline]] static void look_at(Held& held, Look::Moment moment) {
    held.is_owed = false;
    if (!events->on) return;
    Look look(held.name, events->object(held.address).number, held.shape, moment);
    held.view(look, held.address);
    held.spent += look.end();
}

static bool can_pay_for_first_or_last(long long spent) {
    return spent <= Prices::allowances_at_ends * holder->allowance + events->pops;
}

// ---- Holding and letting go ----

// Sends the next operation on a container through `take`.
[[gnu::noinline]] static void unsettle(const void* address) {
    Object& object = events->find(address);
    if (object.address == address) object.settled = nullptr;
}

[[gnu::noinline]] static void let_go(Held& held) {
    if (held.address == nullptr) return;
    if (held.variable != nullptr && can_pay_for_first_or_last(held.spent)) look_at(held, Look::Last);
    unsettle(held.address);
    held.address = nullptr;
    held.variable = nullptr;
    held.is_owed = false;
}

static Held* held_at(const void* address) {
    for (Held& held : holder->names) {
        if (held.address == address) return &held;
    }
    return nullptr;
}

// A container may be a part of a variable, as one of `queue<int> levels[2]` is.
static const Variable* variable_around(const void* address) {
    for (const Alive& alive : holder->alive) {
        const Size kept = alive.count < Alive::most ? alive.count : Alive::most;
        for (Size i = kept; i > 0; --i) {
            const Variable& variable = alive.variables[i - 1];
            const Size offset = reinterpret_cast<Size>(address) - reinterpret_cast<Size>(variable.address);
            if (offset < variable.bytes) return &variable;
        }
    }
    return nullptr;
}

// As `complete_shape`, where the variable has been looked up.
static bool complete(Shape& shape, const void* address, const Variable* variable) {
    if (shape.pointer_row_bytes == 0) return true;
    const bool is_whole = variable != nullptr && variable->address == address;
    if (!is_whole || variable->row_bytes != shape.pointer_row_bytes) return false;
    shape.extents[0] = variable->bytes / variable->row_bytes;
    return true;
}

bool complete_shape(Shape& shape, const void* address) { return complete(shape, address, variable_around(address)); }

// Takes hold of a container that is at hand. Null if it is not to be looked at.
[[gnu::noinline]] static Held* take(const Site& site, const void* address, View view, Shape shape) {
    if (address == nullptr) return nullptr;
    Object& object = events->object(address);
    Held* held = held_at(address);
    object.settled = view;
    object.is_ignored = object.is_ignored || view == view_nothing;
    if (object.is_ignored) {
        if (held != nullptr) *held = {held->name, held->spent, nullptr, nullptr, nullptr, {}, false};
        return nullptr;
    }

    const Variable* variable = variable_around(address);
    if (!complete(shape, address, variable)) return nullptr;

    if (held == nullptr) {
        if (object.name == nullptr) object.name = site.name;
        held = named(holder->names, object.name);
        if (held == nullptr) return nullptr;
        let_go(*held);
        events->next_busy_pop = 0;
    }
    *held = {held->name, held->spent, address, variable, view, shape, held->is_owed};
    return held;
}

void hold(const Site& site, const void* address, View view, const Shape& shape, bool is_first) {
    Held* held = take(site, address, view, shape);
    if (held == nullptr) return;
    if (held->is_owed) events->next_busy_pop = 0;
    const bool has_first_look = is_first && can_pay_for_first_or_last(held->spent);
    if (held->is_owed || has_first_look) look_at(*held, Look::Usual);
}

void look_at_all(const Site& site, const void* queue, View view) {
    const Held* popped = take(site, queue, view, {});
    long long next = __LONG_LONG_MAX__;
    for (Held& held : holder->names) {
        if (held.address == nullptr) continue;
        if (next_pop_for(held.spent) <= events->pops) {
            if (&held != popped && held.variable == nullptr) {
                held.is_owed = true;
                unsettle(held.address);
                continue;
            }
            look_at(held, &held == popped ? Look::OwnPop : Look::Usual);
        }
        if (next_pop_for(held.spent) < next) next = next_pop_for(held.spent);
    }
    events->next_busy_pop = next;
}

void take_last_looks() {
    for (Held& held : holder->names) let_go(held);
}

// ---- Boards ----

// A built-in array with more cells than this is a graph's matrix, most of which the program never touches.
constexpr Size most_board_cells = Size{1} << 23;

void look_at_board(const Site& site, const void* address, View view, Shape shape) {
    Board* board = events->on && view != view_nothing ? named(holder->boards, site.name) : nullptr;
    const bool has_shape = board != nullptr && complete_shape(shape, address);
    if (!has_shape || product_of(shape) > most_board_cells) {
        events->last_read(site.number) = {address, __LONG_LONG_MAX__, events->new_arrays};
        return;
    }

    LastRead& last = board->last;
    const bool may_be_new = last.address != address || last.new_arrays != events->new_arrays;
    if (events->pops >= last.next_look || (may_be_new && can_pay_for_first_or_last(board->spent))) {
        Look look(board->name, 0, shape, Look::Read);
        view(look, address);
        board->spent += look.end();
        const long long paid_at = next_pop_for(board->spent);
        last.next_look = paid_at > events->pops ? paid_at : events->pops + 1;
    }
    last.address = address;
    last.new_arrays = events->new_arrays;
    events->last_read(site.number) = last;
}

// ---- Guards ----

// What comes to lie at this address next is another container.
[[gnu::noinline]] static void forget(const void* address) {
    Object& object = events->find(address);
    if (object.address != address) return;
    object = {address, object.number, 0, Object::no_head, false, nullptr, nullptr};
}

void begin_life(Storage storage, const Variable& variable) {
    Alive& alive = holder->alive[storage];
    if (alive.count < Alive::most) alive.variables[alive.count] = variable;
    ++alive.count;
    // One that had no guard may have died here unseen.
    Held* dead = held_at(variable.address);
    if (dead != nullptr && dead->variable == nullptr) let_go(*dead);
    forget(variable.address);
}

void end_life(Storage storage) {
    Alive& alive = holder->alive[storage];
    --alive.count;
    if (alive.count >= Alive::most) return;
    const Variable& variable = alive.variables[alive.count];
    for (Held& held : holder->names) {
        if (held.variable == &variable) let_go(held);
    }
    forget(variable.address);
}

} // namespace bfscope
