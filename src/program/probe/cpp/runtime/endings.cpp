// Sees to it that every ending of the program is recorded: a return, an exit, a crash or a stop.
#include "endings.hpp"

#include "held.hpp"
#include "printing.hpp"

#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#if defined(_WIN32)
#include <errhandlingapi.h>
#include <libloaderapi.h>
#include <processthreadsapi.h>
#elif defined(__linux__)
#include <unistd.h>
#include <unwind.h>
extern "C" const char __executable_start; // NOLINT(bugprone-reserved-identifier)
#else
#include <pthread.h>
#endif

namespace bfscope {

void note_return(int line) { events->return_line = line; }
void note_exit(int line) { events->exit_line = line; }

static void report_end() {
    const int line = events->exit_line != 0 ? events->exit_line : events->return_line;
    if (events->pops == 0 && line != 0) {
        events->put("left ");
        events->put_number(line);
        events->end_record();
    }
    report_printed();
    events->end();
}

// ---- Crashes and stops ----

static void do_nothing() {}
void (*flush_cout)() = do_nothing;

// None of these starts as zero, for the reason that OnHeap gives.
static volatile sig_atomic_t first_signal = -1;
static volatile sig_atomic_t cout_is_due = 1;
static volatile sig_atomic_t stdio_is_due = 1;

// The TEXT of an `error-after` record, escaped.
static const char* describe_signal(int number) {
    switch (number) {
    case SIGTERM:
    case SIGABRT: return ""; // whatever aborts has said why on standard error
    case SIGFPE: return "Arithmetic%20error";
    case SIGILL: return "Illegal%20instruction";
    default: return "Segmentation%20fault";
    }
}

static void report_error(int number) {
    events->put("error-after ");
    events->put_number(events->line);
    events->put(' ');
    events->put(describe_signal(number));
    events->end_record();
    events->flush();
}

#ifdef __linux__
// Enough to get from inside the library to the learner's code. A whole stack may have millions.
constexpr int most_frames = 64;

static _Unwind_Reason_Code put_frame(_Unwind_Context* frame, void* frames_left) {
    int is_exact = 0;
    // A return address lies after its call.
    auto address = static_cast<long long>(_Unwind_GetIPInfo(frame, &is_exact));
    if (is_exact == 0) --address;
#ifdef __PIE__
    address -= reinterpret_cast<long long>(&__executable_start);
#endif
    events->put_spaced(address);
    return --*static_cast<int*>(frames_left) > 0 ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void report_stack() {
    int frames_left = most_frames;
    events->put("stack");
    _Unwind_Backtrace(put_frame, &frames_left);
    events->end_record();
}
#else
static void report_stack() {}
#endif

// Ends the program as the signal would have without the probe.
static void die_of([[gnu::unused]] int number) {
#ifndef _WIN32 // where `abort` and `on_fault` see to that
    struct sigaction action = {};
    action.sa_handler = SIG_DFL;
    sigaction(number, &action, nullptr);
#ifdef __linux__
    sigqueue(getpid(), number, {});
#else
    pthread_kill(pthread_self(), number);
#endif
#endif
}

// Where `survives` goes on from, while its work is under way.
static OnHeap<jmp_buf> way_back;

bool survives(void (*work)()) {
    jmp_buf here;
    way_back.address = &here;
    if (setjmp(here) != 0) {
        way_back.address = nullptr;
        return false;
    }
    work();
    way_back.address = nullptr;
    return true;
}

// Walking a stack that was overwritten may crash, and so may flushing a stream. Then this is called again, and goes on
// with what is left to do.
static void on_signal(int number) {
    events->drop_record();
    if (way_back.address != nullptr && number != SIGTERM) longjmp(*way_back.address, 1);
    if (first_signal == -1) {
        first_signal = number;
        report_error(number);
        report_stack();
    }
    report_end();
    if (cout_is_due == 1) {
        cout_is_due = 0;
        flush_cout();
    }
    if (stdio_is_due == 1) {
        stdio_is_due = 0;
        fflush(nullptr);
    }
    die_of(first_signal);
}

// After a stack overflow, the handler needs some stack of its own.
constexpr Size spare_stack_bytes = 1 << 17;

#ifdef _WIN32
static LONG WINAPI on_fault(EXCEPTION_POINTERS* fault) {
    const DWORD code = fault->ExceptionRecord->ExceptionCode;
    if (code == STATUS_ACCESS_VIOLATION || code == STATUS_STACK_OVERFLOW) on_signal(SIGSEGV);
    else if (code == STATUS_INTEGER_DIVIDE_BY_ZERO) on_signal(SIGFPE);
    else if (code == STATUS_ILLEGAL_INSTRUCTION) on_signal(SIGILL);
    else return EXCEPTION_CONTINUE_SEARCH;
    return TerminateProcess(GetCurrentProcess(), code);
}

static void catch_signals() {
    ULONG spare = spare_stack_bytes;
    SetThreadStackGuarantee(&spare);
    AddVectoredExceptionHandler(1, on_fault);

    // Only `signal` can catch an abort, so it is looked up past the linker.
#ifdef _UCRT
    const HMODULE library = GetModuleHandleA("ucrtbase.dll");
#else
    const HMODULE library = GetModuleHandleA("msvcrt.dll");
#endif
    const auto set_handler = reinterpret_cast<decltype(&signal)>(GetProcAddress(library, "signal"));
    set_handler(SIGABRT, on_signal);
}
#else
static void catch_signals() {
    stack_t spare = {};
    spare.ss_size = spare_stack_bytes;
    spare.ss_sp = new char[spare.ss_size];
    sigaltstack(&spare, nullptr);

    struct sigaction action = {};
    action.sa_handler = on_signal;
    action.sa_flags = SA_ONSTACK | SA_NODEFER;
    const int numbers[] = {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGTRAP, SIGTERM};
    for (const int number : numbers) sigaction(number, &action, nullptr);
}
#endif

// ---- Exits ----

static void on_exit_call() {
    take_last_looks();
    report_end();
}

bool start_recording() noexcept {
    events.address = new Log; // NOLINT(bugprone-unhandled-exception-at-new)
    events->open(getenv("BFSCOPE_EVENTS"), getenv("BFSCOPE_BUDGET"));
    start_holding(getenv("BFSCOPE_ALLOWANCE"));
    report_printed();
    catch_signals();
    atexit(on_exit_call);
#ifdef __linux__
    at_quick_exit(on_exit_call);
#endif
    return true;
}

} // namespace bfscope

// `_Exit` and `_exit` run no hooks, so probe.hpp sends the program's calls of them here. The same pragma names both
// sides, since compilers differ on whether the name gets a leading underscore.
#pragma redefine_extname exit_at_once bfscope_exit_at_once
extern "C" void exit_at_once(int status);

void exit_at_once(int status) {
    bfscope::on_exit_call();
    _Exit(status);
}
