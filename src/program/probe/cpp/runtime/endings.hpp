// The start of the recording, and the ways in which a program ends.
#pragma once

namespace bfscope {

// Opens the log, and sees to it that every ending of the program is recorded.
bool start_recording() noexcept;

// Set by judge/iostream, since only a program that includes <iostream> has a `cout`.
extern void (*flush_cout)();

// `if (note_return(LINE), false) {} else return …;` and `(note_exit(LINE), exit(0))`
void note_return(int line);
void note_exit(int line);

// Does some work of the probe's own that may crash. If it does, its record is dropped and the program goes on.
bool survives(void (*work)());

} // namespace bfscope
