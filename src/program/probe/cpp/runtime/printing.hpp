// Counts the bytes that the program prints, so that each pop can be shown with the output up to then.
#pragma once

namespace bfscope {

void count_bytes(long long bytes);

// `count_printf(printf(…))`, `count_putchar(putchar(…))` and `puts(count_puts(…))`
int count_printf(int result);
int count_putchar(int result);
const char* count_puts(const char* text);

// `count_cout(cout) << …`. The overload for the real `cout` is in judge/iostream.
template <class Other> Other& count_cout(Other& other) { return other; }

// Writes a `printed` event.
void report_printed();

} // namespace bfscope
