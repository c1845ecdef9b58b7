// Writes the events, each after its `site` record and the looks that are due.
#pragma once

#include "held.hpp"

namespace bfscope {

// A push or an `add`.
void report(const Site& site, const char* op, const void* address, AnyItem item);
void report_pop(const Site& site, const char* op, const void* address, View view, AnyItem item);
void report_put(const Site& site, const void* address, AnyItem key, AnyItem value);
void report_write(const Site& site, const void* address, AnyItem subscripts, AnyItem value);
void report_reset(const Site& site, const void* address);
void report_refill(const Site& site, const void* address);

// Whether `q[head]` is a new pop. Reading the same index again is none.
bool is_new_head(const void* address, long long index);

// The push in `q[tail] = item`. If that index was the last to be read, the next read there is a new pop.
void report_stored(const Site& site, const void* address, long long index, AnyItem item);

// After a list has lost its items, or some of them. Its next read is a new pop at any index.
void was_restarted(const void* address);

// Before a key goes into a set, a map or a list that is searched.
void will_add(const Site& site, const void* address, View view);

// Whether a write can do without `prepare_array`, as nearly all can.
bool is_prepared(const void* address, int rank, View view);

// Writes the `array` record and takes the look, if they are due. `along` has the extents of the rows being written to.
void prepare_array(const Site& site, const void* address, const Shape& along, View view, const Shape& shape);

// Before input is read into a cell of an array.
template <class T> void is_read_into(const Site& site, const T& array) { report_refill(site, address_of(array)); }

// A pointer that is given a new value leaves its container as it was.
template <class T> void was_reset(const Site& site, const T& container) {
    if (std::is_same<Bare<Pointee<const T>>, Bare<T>>::value) report_reset(site, address_of(container));
}

// After `one = other`. A pointer then leads to an array that is not new.
template <class T> void was_copied_to(const Site& site, const T& container) {
    if (!std::is_pointer<T>::value) was_reset(site, container);
}

// After `swap(level, next)` or `level = next`, the items have moved, and the number in the events moves with them.
void were_swapped(const void* one, const void* other);

} // namespace bfscope
