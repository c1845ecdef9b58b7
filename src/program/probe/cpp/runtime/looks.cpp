// Writes a `look` record, and counts what it costs.
#include "looks.hpp"

namespace bfscope {

void view_nothing(Look&, const void*) {}

Size product_of(const Shape& shape, int from_level) {
    Size product = 1;
    for (int level = from_level; level < shape.rank; ++level) product *= shape.extents[level];
    return product;
}

void put_extents(const Shape& shape) {
    for (int level = 0; level < shape.rank; ++level) {
        events->put_spaced(static_cast<long long>(shape.extents[level]));
    }
}

void Look::begin(const char* kind) {
    is_queue = __builtin_strcmp(kind, "line") == 0 || __builtin_strcmp(kind, "heap") == 0;
    events->put("look ");
    events->put(kind);
    events->put_spaced(object);
    events->put(' ');
    events->put(name);
}

void Look::count_values(int written) {
    has_failed = has_failed || written < 0;
    values += written > 0 ? written : 1;
    events->make_room();
}

// What an item points to may have been deleted, unless the program is still taking items from this very queue.
void Look::put_entry(AnyItem item, AnyItem value) {
    count_values(put_item(item, moment == OwnPop));
    if (value.address != nullptr) count_values(put_as_one(value, false));
    events->put(" ;");
}

void Look::begin_array() {
    begin(moment == Read ? "read" : "array");
    put_extents(shape);
    events->put(" ;");
}

// A call of `memcmp` would take longer than most cells do.
static bool are_same(const void* one, const void* other, Size bytes) {
    if (*static_cast<const char*>(one) != *static_cast<const char*>(other)) return false;
    return bytes == 1 || __builtin_memcmp(one, other, bytes) == 0;
}

// How many of `count` cells are the same as the first. A stretch is uniform if it equals itself moved by one cell.
static Size run_length(const char* first, Size count, Size cell_bytes) {
    Size length = 1;
    for (Size step = 1; step != 0 && length < count;) {
        if (step > count - length) step = count - length;
        const char* next = first + length * cell_bytes;
        if (are_same(next - cell_bytes, next, step * cell_bytes)) {
            length += step;
            if (step < 4096) step *= 2;
        } else {
            step /= 2;
        }
    }
    return length;
}

void Look::put_cells(AnyItem first, Size count, Size cell_bytes) {
    const char* cell = static_cast<const char*>(first.address);
    while (count != 0) {
        const Size length = run_length(cell, count, cell_bytes);
        put_run({cell, first.add_to}, length, cell_bytes);
        cell += length * cell_bytes;
        count -= length;
    }
}

void Look::put_bits(bool bit, Size count) {
    static const bool both[] = {false, true};
    put_run(any(both[bit ? 1 : 0]), count, 1);
}

void Look::put_missing(int level, Size length) {
    if (length < shape.extents[level]) put_run({}, (shape.extents[level] - length) * product_of(shape, level + 1), 0);
}

// A run may go on from one row into the next.
void Look::put_run(AnyItem cell, Size count, Size cell_bytes) {
    if (count == 0) return;
    const bool is_missing = cell.address == nullptr;
    const bool goes_on = is_missing || last_cell == nullptr ? cells != 0 && last_cell == cell.address
                                                            : are_same(last_cell, cell.address, cell_bytes);
    cells += count;
    if (goes_on) {
        repeats += count;
        return;
    }
    if (repeats != 0) put_repeats();
    if (is_missing) events->put(" _");
    count_values(is_missing ? 1 : put_as_one(cell, false));
    last_cell = cell.address;
    repeats = count - 1;
}

void Look::put_repeats() {
    events->put(" *");
    events->put_number(static_cast<long long>(repeats));
}

long long Look::end() {
    if (repeats != 0) put_repeats();
    // `return seen;` may move everything out of a variable just before its last look.
    const bool may_be_moved = moment == Last && values == 0 && !is_queue;
    if (has_failed || may_be_moved) events->drop_record();
    else events->end_record();
    const Size cost = 10 + values + cells / 512;
    return static_cast<long long>(cost);
}

} // namespace bfscope
