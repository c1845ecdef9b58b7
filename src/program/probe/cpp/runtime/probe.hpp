// The C++ probe. It is included ahead of a patched copy of the learner's program, and writes the events of
// docs/probes.md. The patch is in src/program/probe/cpp/patch.
//
// The patch sees only tokens, so it wraps whatever looks like a container: `q.push(x)` becomes
// `bfscope::call_on(SITE, q).push(x)`. Here the types are known. A standard container gets a stand-in that does the
// same and reports it, and anything else is handed back as it came.
//
// Each header costs compile time, and takes names that the learner may want. So containers are known by their members,
// and `static_cast<T&&>` stands for `std::forward` and `std::move`: libc++'s <utility> would bring in `div` and `y1`.
#pragma once

#include "boards.hpp"
#include "endings.hpp"
#include "graphs.hpp"
#include "guards.hpp"
#include "methods.hpp"
#include "printing.hpp"
#include "walks.hpp"
#include "writes.hpp"

// Tells judge/iostream that the probe is there.
#define BFSCOPE_WATCHED

// These exits run no hooks, so they go by way of endings.cpp. Unlike a macro, the pragma touches only the C functions.
#pragma redefine_extname _Exit bfscope_exit_at_once
#pragma redefine_extname _exit bfscope_exit_at_once

namespace bfscope {

// This runs before the learner's globals are made.
static const bool is_recording = start_recording();

// In C, what `malloc` returns converts to any pointer. The patch wraps it in this, so that it does in C++ too.
struct AnyPointer {
    void* address;

    template <class T> operator T*() const { return static_cast<T*>(address); }
    explicit operator bool() const { return address != nullptr; }

    // A comparison names no type to convert to.
    friend bool operator==(AnyPointer pointer, decltype(nullptr)) { return pointer.address == nullptr; }
    friend bool operator!=(AnyPointer pointer, decltype(nullptr)) { return pointer.address != nullptr; }
    friend bool operator==(decltype(nullptr), AnyPointer pointer) { return pointer.address == nullptr; }
    friend bool operator!=(decltype(nullptr), AnyPointer pointer) { return pointer.address != nullptr; }
};

} // namespace bfscope
