// The part of the probe that needs the C library: it writes the file of events, up to the end of the program.
//
// The linker takes a learner's `int signal;` or `int write;` for the library's function of that name. So nothing here
// calls a function whose name is a plain word.
#include "events.hpp"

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

// The rule for files is for the program's files, not for ours.
#undef fopen

namespace bfscope {

LogPointer events;

// ---- The file of events ----

void Log::open(const char* path, const char* budget) {
    FILE* opened = path != nullptr ? fopen(path, "ab") : nullptr;
    file = opened;
    on = opened != nullptr && setvbuf(opened, nullptr, _IONBF, 0) == 0;
    events_left = budget != nullptr ? strtoll(budget, nullptr, 10) : 0;
}

void Log::put(const char* text) {
    for (; *text != 0; ++text) put(*text);
}

void Log::put_number(long long number) {
    char* out = buffer + used;
    auto rest = static_cast<unsigned long long>(number);
    if (number < 0) {
        *out++ = '-';
        rest = 0 - rest;
    }
    for (auto shorter = rest; shorter >= 10; shorter /= 10) ++out;
    used = out + 1 - buffer;
    do *out-- = static_cast<char>('0' + rest % 10);
    while ((rest /= 10) != 0);
}

// A whole number is written as an integer, and any other as text.
void Log::put_real(double number) {
    char digits[32];
    snprintf(digits, sizeof digits, "%.15g", number);
    char* rest = nullptr;
    const long long whole = strtoll(digits, &rest, 10);
    if (*rest == 0) {
        put_number(whole);
    } else {
        put('\'');
        put(digits);
    }
}

// Bytes beyond ASCII are escaped too, since they may not be UTF-8.
void Log::put_text(const char* text, Size length) {
    for (Size i = 0; i < length && i < 100; ++i) {
        const auto byte = static_cast<unsigned char>(text[i]);
        if (byte > ' ' && byte < 127 && byte != '%') put(text[i]);
        else used += snprintf(buffer + used, 4, "%%%02X", byte);
    }
}

void Log::end_record() {
    put('\n');
    finished = used;
    if (++records <= 10000 || used >= block || has_ended) flush();
}

// Inlined, it would slow down the many calls of `end_record` that do not need it.
[[gnu::noinline]] void Log::flush() {
    const Size length = finished;
    used = 0;
    finished = 0;
    // Nothing may follow a gap, least of all an `end`.
    if (file != nullptr && fwrite(buffer, 1, length, static_cast<FILE*>(file)) != length) {
        file = nullptr;
        on = false;
    }
}

void Log::end() {
    flush();
    has_ended = true;
    put("end");
    end_record();
}

Object& Log::object(const void* address) {
    Object& entry = find(address);
    if (entry.address != address) entry = {address, ++objects_seen, 0};
    return entry;
}

// ---- Crashes and stops ----

static void do_nothing() {}
void (*flush_cout)() = do_nothing;

// None of these starts as zero, for the reason that LogPointer gives.
static volatile sig_atomic_t first_signal = -1;
static volatile sig_atomic_t cout_is_due = 1;
static volatile sig_atomic_t stdio_is_due = 1;

static void report_error(int number) {
    events->flush();
    events->put("error-after ");
    events->put_number(events->line);
    // Whatever aborts has said why on standard error.
    events->put(number == SIGTERM || number == SIGABRT ? " "
                : number == SIGFPE                     ? " Arithmetic%20error"
                : number == SIGILL                     ? " Illegal%20instruction"
                                                       : " Segmentation%20fault");
    events->end_record();
    events->flush();
}

#ifdef __linux__
static _Unwind_Reason_Code put_frame(_Unwind_Context* frame, void* frames_left) {
    int is_exact = 0;
    // A return address lies after its call.
    auto address = static_cast<long long>(_Unwind_GetIPInfo(frame, &is_exact));
    if (is_exact == 0) --address;
#ifdef __PIE__
    address -= reinterpret_cast<long long>(&__executable_start);
#endif
    events->put(' ');
    events->put_number(address);
    return --*static_cast<int*>(frames_left) > 0 ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void report_stack() {
    int frames_left = 64;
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

// Walking a stack that was overwritten may crash, and so may flushing a stream. Then this is called again, and goes on
// with what is left to do.
static void on_signal(int number) {
    if (first_signal == -1) {
        first_signal = number;
        report_error(number);
        report_stack();
    }
    events->end();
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

static void on_exit_call() { events->end(); }

bool start_recording() noexcept {
    events.log = new Log; // NOLINT(bugprone-unhandled-exception-at-new)
    events->open(getenv("BFSCOPE_EVENTS"), getenv("BFSCOPE_BUDGET"));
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
    bfscope::events->end();
    _Exit(status);
}
