// Writes the values and the labels of an item.
#include "items.hpp"

namespace bfscope {

// Whether the next value is to be written.
[[gnu::noinline]] bool Item::next() {
    const Size at = count++;
    if (at >= skip_from && at < skip_to) return false;
    if (mode != Joined) events->put(' ');
    else if (at != 0) events->put(',');
    if (mode == Labels) events->put(label != nullptr ? label : "_");
    return mode != Labels;
}

void Item::number(long long value) {
    // The usual case, which `next` would take longer to find.
    if (mode == Values && count < skip_from) {
        ++count;
        events->put_spaced(value);
    } else if (next()) {
        events->put_number(value);
    }
}

void Item::real(double value) {
    if (next()) events->put_real(value, mode == Joined ? "" : "'");
}

void Item::text(const char* start, Size length) {
    if (!next()) return;
    if (mode != Joined) events->put('\'');
    events->put_text(start, length);
}

// Where the last values start is known only once all have been counted, so a long item takes a second pass.
[[gnu::noinline]] static void put_again(AnyItem item, Item::Mode mode, Size count) {
    Item pass;
    pass.mode = mode;
    if (count > Item::most) {
        pass.skip_from = Item::most / 2;
        pass.skip_to = count - Item::most / 2;
    }
    item.add_to(pass, item.address);
}

// Writes the values as they come. The pass that it returns has counted them.
[[gnu::always_inline]] static inline Item put_once(AnyItem item, bool may_follow) {
    Item pass;
    pass.may_follow = may_follow;
    item.add_to(pass, item.address);
    return pass;
}

int put_item(AnyItem item, bool may_follow, AnyNode* node) {
    const Size start = events->position();
    const Item pass = put_once(item, may_follow);
    if (node != nullptr) *node = pass.first_node;
    if (pass.is_partial) return not_written;
    if (pass.count <= Item::most) return static_cast<int>(pass.count);
    events->go_back(start);
    put_again(item, Item::Values, pass.count);
    return Item::most;
}

int put_as_one(AnyItem value, bool may_follow) {
    const Size start = events->position();
    const Item pass = put_once(value, may_follow);
    if (pass.is_partial) return not_written;
    if (pass.count == 1) return 1;
    events->go_back(start);
    events->put(" '");
    const Size text_start = events->position();
    put_again(value, Item::Joined, pass.count);
    events->shorten_text(text_start);
    return 1;
}

// Each label comes after a space.
static Size count_labels(const char* labels) {
    Size count = 0;
    for (const char* c = labels; *c != 0; ++c) {
        if (*c == ' ') ++count;
    }
    return count;
}

void put_labels(AnyItem item, const char* variables) {
    Item shape;
    shape.skip_from = 0;
    item.add_to(shape, item.address);

    // The labels serve every item of the site, and a list inside it would move the values from under them.
    if (shape.has_names) {
        if (shape.lists == 0) put_again(item, Item::Labels, shape.count);
        return;
    }

    const Size count = count_labels(variables);
    // As in `r = item[0], c = item[1]`.
    const bool is_used_as_tuple = shape.is_list && shape.lists == 1 && count > 1;
    if (count == shape.count && !shape.has_gap && (shape.lists == 0 || is_used_as_tuple)) events->put(variables);
}

} // namespace bfscope
