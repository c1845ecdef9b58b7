// The part of the probe that needs no template. It is compiled as one file, since each start of the compiler makes the
// learner wait.
//
// The linker takes a learner's `int signal;` or `int write;` for the library's function of that name. So nothing in
// these files calls a function whose name is a plain word.

// NOLINTBEGIN(bugprone-suspicious-include)
#include "events.cpp"
#include "held.cpp"
#include "items.cpp"
#include "looks.cpp"
#include "printing.cpp"
#include "reports.cpp"

// The rest runs seldom, or does little, so optimising it would take longer than it saves.
#ifdef __clang__
#pragma clang optimize off
#else
#pragma GCC optimize("O0")
#endif

#include "endings.cpp"
#include "graphs.cpp"
#include "judge.c"
#include "nodes.cpp"
// NOLINTEND(bugprone-suspicious-include)
