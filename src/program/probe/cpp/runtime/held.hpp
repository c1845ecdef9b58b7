// Which containers the probe holds on to, and when it looks at them.
//
// A container may be gone by the next pop. So it is looked at only while a guard says that its variable is alive, or
// else while it is at hand: when the program is about to write to it, add to it or pop it.
#pragma once

#include "looks.hpp"

namespace bfscope {

// These are the prices that docs/probes.md gives. They trade how often a search is checked against how fast it runs.
struct Prices {
    static constexpr Size most_names = 16;
    static constexpr long long pops_per_cost = 4;      // this many pops earn a name 1 more to spend on looks at pops
    static constexpr long long allowances_at_ends = 5; // how many the first and the last looks may take
    static constexpr long long earned_for_graphs = 8;  // by each pop, and each change to a row
};

long long allowance();

// Null if all the names are taken.
template <class Entry, Size count> Entry* named(Entry (&entries)[count], const char* name) {
    for (Entry& entry : entries) {
        if (entry.name == nullptr) entry.name = name;
        if (__builtin_strcmp(entry.name, name) == 0) return &entry;
    }
    return nullptr;
}

// The memory of a variable that is alive.
struct Variable {
    const void* address;
    Size bytes;
    Size row_bytes; // of a built-in array, and otherwise 0
};

// The variables of each kind die in the reverse of the order in which they were made.
enum Storage { Local, Static };

void begin_life(Storage storage, const Variable& variable);
void end_life(Storage storage);

void start_holding(const char* allowance);

// Gives a pointer the first extent of the variable that it points to. False if that is not known.
bool complete_shape(Shape& shape, const void* address);

// Before a write or an add, or before an array's first write.
void hold(const Site& site, const void* address, View view, const Shape& shape = {}, bool is_first = false);

// Before a pop that is busy, or of a queue that is not settled.
void look_at_all(const Site& site, const void* queue, View view);

// Before a cell of a board is read, if the site has not read this array yet, or if a look may be due.
void look_at_board(const Site& site, const void* address, View view, Shape shape);

void take_last_looks();

} // namespace bfscope
