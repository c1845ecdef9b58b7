// Which containers the probe holds on to, and when it looks at them.
//
// A container may be gone by the next pop. So it is looked at only while a guard says that its variable is alive, or
// else while it is at hand: when the program is about to write to it, add to it or pop it.
#pragma once

#include "looks.hpp"

namespace bfscope {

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

// Before a write or an add, or before an array's first write.
void hold(const Site& site, const void* address, View view, const Shape& shape = {}, bool is_first = false);

// Before a pop that is busy, or of a queue that is not settled.
void look_at_all(const Site& site, const void* queue, View view);

// Before a cell of a board is read, if the site has not read this array yet, or if a look may be due.
void look_at_board(const Site& site, const void* address, View view, Shape shape);

void take_last_looks();

} // namespace bfscope
