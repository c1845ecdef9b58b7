// Writes a `look` record, and counts what it costs.
#include "looks.hpp"

namespace bfscope {

// The prices that docs/probes.md gives.
constexpr Size cost_of_look = 10;
constexpr Size cells_per_cost = 512;

// The search for the end of a run stops doubling its step here, since a step that fails is compared again in halves.
constexpr Size longest_step = 4096;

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
    has_failed = has_failed || written == not_written;
    values += written > 0 ? written : 1;
    events->make_room();
}

// What an item points to may have been deleted, unless the program is still taking items from this very queue.
void Look::put_entry(AnyItem item, AnyItem value) {
    count_values(put_item(item, /*may_follow=*/moment == OwnPop));
    if (value.address != nullptr) count_values(put_as_one(value, /*may_follow=*/false));
    events->put(" ;");
}

void Look::begin_array() {
    begin(moment == Read ? "read" : "array");
    put_extents(shape);
    events->put(" ;");
}

void Look::begin_graph(Size length) {
    begin("graph");
    events->put_spaced(static_cast<long long>(length));
    cells += length;
}

void Look::begin_graph(const char* holder) {
    begin("graph");
    events->put(' ');
    events->put(holder);
}

void Look::begin_row(AnyItem key) { count_values(put_as_one(key, /*may_follow=*/false)); }

void Look::end_row() {
    if (repeats != 0) put_repeats();
    repeats = 0;
    last_cell = nullptr;
    events->put(" ;");
    count_values(1);
}

// A call of `memcmp` would take longer than most cells do.
static bool are_same(const void* one, const void* other, Size bytes) {
    if (*static_cast<const char*>(one) != *static_cast<const char*>(other)) return false;
    return bytes == 1 || __builtin_memcmp(one, other, bytes) == 0;
}

// How many of `count` cells are the same as the first. A stretch is uniform if it equals itself moved by one cell.
static Size run_length(const char* first, Size count, Size cell_bytes) {
    Size length = 1;
    Size step = 1;
    while (step != 0 && length < count) {
        if (step > count - length) step = count - length;
        const char* next = first + length * cell_bytes;
        if (are_same(next - cell_bytes, next, step * cell_bytes)) {
            length += step;
            if (step < longest_step) step *= 2;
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
    if (length >= shape.extents[level]) return;
    const Size missing_parts = shape.extents[level] - length;
    put_run({}, missing_parts * product_of(shape, level + 1), 0);
}

// Whether a cell is the same as the last one. A missing cell has no address.
[[gnu::always_inline]] inline bool Look::repeats_last(const void* cell, Size cell_bytes) const {
    if (cell == nullptr || last_cell == nullptr) return cells != 0 && last_cell == cell;
    return are_same(last_cell, cell, cell_bytes);
}

// A run may go on from one row into the next.
void Look::put_run(AnyItem cell, Size count, Size cell_bytes) {
    if (count == 0) return;
    const bool goes_on = repeats_last(cell.address, cell_bytes);
    cells += count;
    if (goes_on) {
        repeats += count;
        return;
    }

    if (repeats != 0) put_repeats();
    if (cell.address == nullptr) {
        events->put(" _");
        count_values(1);
    } else if (moment == Graph) {
        count_values(put_item(cell, /*may_follow=*/false));
        events->put(" ,");
    } else {
        count_values(put_as_one(cell, /*may_follow=*/false));
    }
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
    const Size cost = cost_of_look + values + cells / cells_per_cost;
    return static_cast<long long>(cost);
}

} // namespace bfscope
