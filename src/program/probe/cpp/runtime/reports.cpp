// Writes the events.
#include "reports.hpp"

#include "nodes.hpp"
#include "printing.hpp"

namespace bfscope {

[[gnu::noinline]] static void begin_site(const Site& site, const char* op) {
    ++events->sites;
    events->put("site ");
    events->put_number(site.number);
    events->put(' ');
    events->put(op);
    events->put_spaced(site.line);
    events->put(' ');
    events->put(site.name);
}

static void begin_event(const Site& site, const Object& object) {
    events->put_number(site.number);
    events->put_spaced(object.number);
}

// Leaves the record open, since a `put` has a value still to come.
[[gnu::noinline]] static bool begin_item(const Site& site, const char* op, const Object& object, AnyItem item,
                                         AnyNode* node = nullptr) {
    if (!events->spend()) return false;
    if (events->is_new(site.number)) {
        begin_site(site, op);
        put_labels(item, site.labels);
        events->end_record();
    }
    begin_event(site, object);
    put_item(item, /*may_follow=*/true, node);
    return true;
}

void report(const Site& site, const char* op, const void* address, AnyItem item) {
    AnyNode node = {};
    if (!events->on || !begin_item(site, op, events->object(address), item, &node)) return;
    events->end_record();
    if (node.address != nullptr && __builtin_strcmp(op, "add") != 0) report_node(node);
}

void report_pop(const Site& site, const char* op, const void* address, View view, AnyItem item) {
    ++events->pops;
    if (!events->on) return;
    const Object* queue = &events->object(address);
    if (events->pops >= events->next_busy_pop || queue->settled != view) {
        if (events->printed > events->printed_told && events->spend()) report_printed();
        look_at_all(site, address, view);
        queue = &events->object(address);
    }
    if (begin_item(site, op, *queue, item)) events->end_record();
}

void report_put(const Site& site, const void* address, AnyItem key, AnyItem value) {
    // The labels of a write are its subscripts, which are not the parts of a key.
    const Site unlabelled = {site.number, site.line, site.name, ""};
    if (!events->on || !begin_item(unlabelled, "put", events->object(address), key)) return;
    put_as_one(value);
    events->end_record();
}

void report_write(const Site& site, const void* address, AnyItem subscripts, AnyItem value) {
    if (!events->spend()) return;
    if (events->is_new(site.number)) {
        begin_site(site, "write");
        events->put(site.labels);
        events->end_record();
    }
    begin_event(site, events->object(address));
    put_item(subscripts);
    put_as_one(value);
    events->end_record();
}

// A container of which nothing has been said needs no reset.
void report_reset(const Site& site, const void* address) {
    events->line = site.line;
    Object& object = events->find(address);
    if (address == nullptr || object.address != address || !events->spend()) return;
    if (events->is_new(site.number)) {
        begin_site(site, "reset");
        events->end_record();
    }
    object.rank = 0;
    object.head = Object::no_head;
    begin_event(site, object);
    events->end_record();
}

// An array is read cell by cell, and that is one reset.
void report_refill(const Site& site, const void* address) {
    if (events->find(address).rank != 0) report_reset(site, address);
}

bool is_new_head(const void* address, long long index) {
    Object& queue = events->object(address);
    const bool is_new = queue.head != index;
    queue.head = index;
    return is_new;
}

void report_stored(const Site& site, const void* address, long long index, AnyItem item) {
    report(site, "push-back", address, item);
    Object& queue = events->object(address);
    if (queue.head == index) queue.head = Object::no_head;
}

void was_restarted(const void* address) { events->object(address).head = Object::no_head; }

void will_add(const Site& site, const void* address, View view) {
    if (events->on && events->object(address).settled != view) hold(site, address, view);
}

bool is_prepared(const void* address, int rank, View view) {
    if (!events->on) return true;
    const Object& object = events->object(address);
    return object.rank == rank && object.settled == view;
}

void prepare_array(const Site& site, const void* address, const Shape& along, View view, const Shape& shape) {
    Object& object = events->object(address);
    const bool is_first = object.rank != along.rank;
    if (is_first) {
        object.rank = along.rank;
        ++events->new_arrays;
        events->put("array ");
        events->put_number(object.number);
        events->put(" 0");
        put_extents(along);
        events->end_record();
    }
    hold(site, address, view, shape, is_first);
}

void were_swapped(const void* one, const void* other) {
    Object& first = events->object(one);
    Object& second = events->object(other);
    const Object was_first = first;
    first.number = second.number;
    first.rank = second.rank;
    second.number = was_first.number;
    second.rank = was_first.rank;
    first.head = Object::no_head;
    second.head = Object::no_head;
}

} // namespace bfscope
