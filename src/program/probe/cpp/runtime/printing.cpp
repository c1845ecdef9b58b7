// Counts the bytes that the program prints.
#include "printing.hpp"

#include "events.hpp"

namespace bfscope {

void count_bytes(long long bytes) {
    if (bytes <= 0) return;
    events->printed += bytes;
    events->next_busy_pop = 0;
}

int count_printf(int result) {
    count_bytes(result);
    return result;
}

int count_putchar(int result) {
    if (result >= 0) count_bytes(1);
    return result;
}

const char* count_puts(const char* text) {
    count_bytes(static_cast<long long>(__builtin_strlen(text)) + 1);
    return text;
}

// The highest number of a site, which the patch leaves free.
constexpr int printed_site = site_numbers - 1;

void report_printed() {
    if (events->is_new(printed_site)) {
        events->put("site ");
        events->put_number(printed_site);
        events->put(" printed 0 -");
        events->end_record();
    }
    events->printed_told = events->printed;
    events->put_number(printed_site);
    events->put(" 0 ");
    events->put_number(events->printed);
    events->end_record();
}

} // namespace bfscope
