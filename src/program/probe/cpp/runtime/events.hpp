// The file of events, as the probe writes to it. The headers are read ahead of the learner's program, so whatever needs
// the C library, and would take its names from the program, is in a .cpp file.
#pragma once

namespace bfscope {

using Size = decltype(sizeof 0);

// docs/probes.md keeps the number of every site below this.
constexpr int site_numbers = 1 << 16;

// One operation at one line of the source. The patch has already escaped the texts.
struct Site {
    int number;
    int line;
    const char* name;
    const char* labels; // each after a space
};

class Look;

// Tells a look what the container at an address holds. Each type of container has its own.
using View = void (*)(Look&, const void* address);

// What the events have said of the container at an address.
struct Object {
    // No item has this index.
    static constexpr long long no_head = -1;

    const void* address;
    long long number;
    int rank;       // in its last `array` record, or 0 if one is due
    long long head; // the index of its last `q[head]`, or `no_head` if the item there is gone

    // For held.cpp. These stay with the address when two containers are swapped.
    bool is_ignored;  // it is never looked at
    const char* name; // that it goes by, once it has one
    View settled;     // an operation that comes with this view has nothing to do for the looks
};

// The array that a site last read as a board, and the pop from which it is worth another look.
struct LastRead {
    const void* address;
    long long next_look;
    long long new_arrays; // how many there had been by then
};

// Writes the records, and keeps all that the probe knows of the run.
class Log {
  public:
    volatile int line = 0; // of the last site reached
    bool on = false;       // until the budget is spent, or a write has failed
    long long pops = 0;
    long long next_busy_pop = 0; // the first that has more to write than its own event
    long long printed = 0;       // bytes
    long long printed_told = -1;
    long long new_arrays = 0; // `array` records
    int sites = 0;            // `site` records
    Size rows_counted = 0;    // by the last `new T[n]`
    int return_line = 0;
    int exit_line = 0;

    void open(const char* path, const char* budget);

    void put(char c) { buffer[used++] = c; }
    void put(const char* text);
    void put_number(long long number);
    void put_real(double number, const char* quote);
    void put_text(const char* text, Size length);
    void end_record();

    // A space and a number. Most of a run's time goes here, and most numbers are small, so their digits are looked up.
    [[gnu::always_inline]] void put_spaced(long long number) {
        const Size start = used;
        buffer[start] = ' ';
        if (number >= 0 && number < small_numbers) {
            __builtin_memcpy(buffer + start + 1, small_digits[number], small_width);
            // The space, the first digit and each further one, counted without a branch.
            used = start + 2 + Size{number > 9} + Size{number > 99} + Size{number > 999};
        } else {
            used = start + 1;
            put_number(number);
        }
    }

    // A place in the record being written, to come back to.
    Size position() const { return used; }
    void go_back(Size position) { used = position; }

    // Cuts the text that starts at a position, and runs to the end, to the length that a text may have.
    void shorten_text(Size position);

    // A look may be longer than the buffer, so it calls this between its values.
    void make_room() {
        if (used >= block) write_unfinished();
    }

    // Takes back the record being written. If the file has its start already, it is made unreadable.
    void drop_record();

    // Writes the records that are finished.
    void flush();

    // Writes `end`. Nothing is held back after that.
    void end();

    // Takes one event from the budget, if any is left.
    bool spend() {
        if (on && events_left-- <= 0) stop();
        return on;
    }

    // True the first time that it is asked about a site.
    bool is_new(int site) {
        const bool was_declared = declared[site];
        declared[site] = true;
        return !was_declared;
    }

    // The entry of a container. If there is none, it is the entry that the container may take over.
    Object& find(const void* address);

    // The entry of a container, which is made if there is none.
    Object& object(const void* address);

    // Sites may share an entry, which only costs time.
    LastRead& last_read(int site) { return last_reads[site % read_slots]; }

    // How many pops there had been when a site last read a row of a graph.
    long long& pops_at_row_read(int site) { return row_reads[site % read_slots]; }

  private:
    // More would only spare a program with hundreds of sites a little time.
    static constexpr int read_slots = 256;
    // So many records are not held back, so a small run loses none however it ends.
    static constexpr long long written_at_once = 10000;
    // Later records are written this many bytes at a time, since a system call for each would be slow.
    static constexpr Size block = 1 << 16;
    // The size of the table of objects. It is a prime, so that addresses spread out.
    static constexpr Size slots = 16381;
    // A search of the table gives up after so many slots, so that it stays short when the table is full.
    static constexpr int most_tries = 16;
    // docs/probes.md sets this limit, for every language.
    static constexpr Size longest_text = 100;
    // The numbers whose digits are looked up are those of up to four.
    static constexpr Size small_width = 4;
    static constexpr int small_numbers = 10000;

    void* file = nullptr; // a FILE, until a write to it fails
    bool has_ended = false;
    volatile bool is_line_open = false; // the file ends in the middle of a record
    long long events_left = 0;
    long long records = 0;
    long long objects_seen = 0;
    Size used = 0;               // bytes of the buffer
    volatile Size finished = 0;  // those of them that are whole records
    char buffer[2 * block] = {}; // only a look is as long as a block
    char small_digits[small_numbers][small_width] = {};
    bool declared[site_numbers] = {};
    Object objects[slots] = {};
    LastRead last_reads[read_slots] = {};
    long long row_reads[read_slots] = {};

    Object& search(const void* address);
    void stop();
    void write_out(Size length);
    void write_unfinished();
};

// A subscript that strays past one of the learner's arrays overwrites the globals after it, and those are the ones that
// start as zero. So the probe's state is on the heap, and the pointer to it has a companion that is not zero.
template <class T> struct OnHeap {
    T* address = nullptr;
    int not_zero = 1;

    T* operator->() const { return address; }
};

extern OnHeap<Log> events;

} // namespace bfscope
