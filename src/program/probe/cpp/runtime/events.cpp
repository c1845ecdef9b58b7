// Writes the file of events.
#include "events.hpp"

#include <stdio.h>
#include <stdlib.h>

// The rule for files is for the program's files, not for ours.
#undef fopen

namespace bfscope {

OnHeap<Log> events;

void Log::open(const char* path, const char* budget) {
    FILE* opened = path != nullptr ? fopen(path, "ab") : nullptr;
    file = opened;
    on = opened != nullptr && setvbuf(opened, nullptr, _IONBF, 0) == 0;
    events_left = budget != nullptr ? strtoll(budget, nullptr, 10) : 0;

    for (int number = 0; number < small_numbers; ++number) {
        put_number(number);
        __builtin_memcpy(small_digits[number], buffer, small_width);
        used = 0;
    }
}

[[gnu::noinline]] void Log::put(const char* text) {
    for (; *text != 0; ++text) put(*text);
}

[[gnu::noinline]] void Log::put_number(long long number) {
    char* out = buffer + used;
    auto rest = static_cast<unsigned long long>(number);
    if (number < 0) {
        *out++ = '-';
        rest = 0 - rest;
    }

    // The digits come out backwards, so this first finds the place of the last one.
    for (auto shorter = rest; shorter >= 10; shorter /= 10) ++out;
    used = out + 1 - buffer;
    do {
        *out-- = static_cast<char>('0' + rest % 10);
        rest /= 10;
    } while (rest != 0);
}

// A whole number is written as an integer, and any other as text.
void Log::put_real(double number, const char* quote) {
    char digits[32];
    snprintf(digits, sizeof digits, "%.15g", number);
    char* rest = nullptr;
    const long long whole = strtoll(digits, &rest, 10);
    if (*rest == 0) {
        put_number(whole);
    } else {
        put(quote);
        put(digits);
    }
}

// Bytes beyond ASCII are escaped too, since they may not be UTF-8.
void Log::put_text(const char* text, Size length) {
    for (Size i = 0; i < length && i < longest_text; ++i) {
        const auto byte = static_cast<unsigned char>(text[i]);
        if (byte > ' ' && byte <= '~' && byte != '%') put(text[i]);
        else used += snprintf(buffer + used, sizeof "%00", "%%%02X", byte);
    }
}

void Log::shorten_text(Size position) {
    for (Size i = 0; i < longest_text && position < used; ++i) {
        const bool is_escape = buffer[position] == '%';
        position += is_escape ? 3 : 1;
    }
    used = position;
}

void Log::end_record() {
    put('\n');
    finished = used;
    if (++records <= written_at_once || used >= block || has_ended) flush();
}

void Log::drop_record() {
    flush();
    if (!is_line_open) return;
    put(" !");
    end_record();
    flush();
}

// Inlined, it would slow down the many calls of `end_record` that do not need it.
[[gnu::noinline]] void Log::flush() {
    const Size length = finished;
    write_out(length);
    if (length != 0) is_line_open = false;
}

void Log::write_unfinished() {
    is_line_open = true;
    write_out(used);
}

[[gnu::noinline]] void Log::write_out(Size length) {
    used = 0;
    finished = 0;
    // Nothing may follow a gap, least of all an `end`.
    if (file != nullptr && fwrite(buffer, 1, length, static_cast<FILE*>(file)) != length) {
        file = nullptr;
        on = false;
    }
}

[[gnu::noinline]] void Log::stop() {
    put("full");
    end_record();
    flush();
    on = false;
}

void Log::end() {
    has_ended = true;
    put("end");
    end_record();
}

[[gnu::always_inline]] inline Object& Log::search(const void* address) {
    // Most addresses are multiples of 4, so their last two bits tell nothing.
    auto slot = reinterpret_cast<Size>(address) / 4 % slots;
    for (int tries = 0; tries < most_tries; ++tries) {
        if (objects[slot].address == address || objects[slot].address == nullptr) break;
        slot = (slot + 1) % slots;
    }
    return objects[slot];
}

[[gnu::noinline]] Object& Log::find(const void* address) { return search(address); }

Object& Log::object(const void* address) {
    Object& entry = search(address);
    if (entry.address != address) entry = {address, ++objects_seen, 0, Object::no_head, false, nullptr, nullptr};
    return entry;
}

} // namespace bfscope
