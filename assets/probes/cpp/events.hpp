// The file of events, as probe.hpp writes to it. This header is read ahead of the learner's program, so whatever needs
// the C library, and would take its names from the program, is in events.cpp.
#pragma once

namespace bfscope {

using Size = decltype(sizeof 0);

// What the events have said of the container at an address.
struct Object {
    const void* address;
    long long number;
    int rank; // in its last `array` record, or 0 if one is due
};

class Log {
  public:
    volatile int line = 0; // of the last site reached
    bool on = false;

    void open(const char* path, const char* budget);

    void put(char c) { buffer[used++] = c; }
    void put(const char* text);
    void put_number(long long number);
    void put_real(double number);
    void put_text(const char* text, Size length);
    void end_record();

    // Writes the records that are finished, and drops one that a signal has cut short.
    void flush();

    // Writes `end`. Nothing is held back after that.
    void end();

    // Takes one event from the budget, if any is left.
    bool spend() {
        if (on && events_left-- <= 0) {
            put("full");
            end_record();
            flush();
            on = false;
        }
        return on;
    }

    // True the first time that it is asked about a site.
    bool is_new(int site) {
        const bool was_declared = declared[site];
        declared[site] = true;
        return !was_declared;
    }

    // The entry of a container. If there is none, it is the entry that the container may take over.
    Object& find(const void* address) {
        auto slot = reinterpret_cast<Size>(address) / 4 % slots;
        for (int tries = 0; tries < 16; ++tries, slot = (slot + 1) % slots) {
            if (objects[slot].address == address || objects[slot].address == nullptr) break;
        }
        return objects[slot];
    }

    // The entry of a container, which is made if there is none.
    Object& object(const void* address);

  private:
    static constexpr Size block = 1 << 16;
    static constexpr Size slots = 16381; // a prime, so that addresses spread out

    void* file = nullptr; // a FILE, until a write to it fails
    bool has_ended = false;
    long long events_left = 0;
    long long records = 0;
    long long objects_seen = 0;
    Size used = 0;
    volatile Size finished = 0;
    char buffer[2 * block] = {}; // no record is as long as a block
    bool declared[1 << 16] = {};
    Object objects[slots] = {};
};

// A subscript that strays past one of the learner's arrays overwrites the globals after it, and those are the ones that
// start as zero. So the log is on the heap, and the pointer to it has a companion that is not zero.
struct LogPointer {
    Log* log = nullptr;
    int not_zero = 1;

    Log* operator->() const { return log; }
};

extern LogPointer events;

// Opens the log, and sees to it that every ending of the program is recorded.
bool start_recording() noexcept;

// Set by judge/iostream, since only a program that includes <iostream> has a `cout`.
extern void (*flush_cout)();

} // namespace bfscope
