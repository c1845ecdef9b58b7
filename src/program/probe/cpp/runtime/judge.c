// The rule for files: whatever a program calls its input, it gets the input of this run, and whatever it writes goes to
// the run's own folder. The headers in judge/ bring its calls here, whether or not it is watched.
//
// This is compiled as C or as C++, like the program. The linker takes a learner's `int access;` or `int stat;` for the
// library's function of that name, so nothing here calls a function whose name is a plain word.
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

// Here these are the real ones.
#undef fopen
#undef freopen

enum { PATH_SIZE = 4096 }; // the most that Linux allows

typedef struct {
    char text[PATH_SIZE];
} Path;

// The name under which the program has opened its input, or empty.
static Path input_name;

static bool starts_with(const char* text, const char* start) { return strncmp(text, start, strlen(start)) == 0; }

static bool ends_with(const char* text, const char* end) {
    return strlen(text) >= strlen(end) && strcmp(text + strlen(text) - strlen(end), end) == 0;
}

static bool is_device(const char* name) {
    return starts_with(name, "/dev/") || starts_with(name, "/proc/") || starts_with(name, "/sys/") ||
           strcasecmp(name, "CON") == 0 || strcasecmp(name, "NUL") == 0;
}

static const char* base_of(const char* name) {
    const char* base = name;
    for (const char* c = name; *c != 0; ++c) {
        if (*c == '/' || *c == '\\') base = c + 1;
    }
    return base;
}

static bool looks_like_input(const char* base) {
    const char* extension = strrchr(base, '.');
    return extension == NULL || strcasecmp(extension, ".txt") == 0 || strcasecmp(extension, ".in") == 0 ||
           strcasecmp(extension, ".inp") == 0 || strcasecmp(extension, ".dat") == 0;
}

static Path in_folder(const char* base) {
    Path path;
    snprintf(path.text, PATH_SIZE, "%s/%s", getenv("BFSCOPE_FOLDER"), base);
    return path;
}

// The file that the name means on the learner's own computer.
static Path real_file(const char* name) {
    Path path;
    const bool is_absolute = name[0] == '/' || name[0] == '\\' || name[1] == ':';
    if (is_absolute) snprintf(path.text, PATH_SIZE, "%s", name);
    else snprintf(path.text, PATH_SIZE, "%s/%s", getenv("BFSCOPE_BESIDE"), name);
    return path;
}

static bool exists(const Path* path) {
    FILE* file = fopen(path->text, "rb");
    if (file != NULL) fclose(file);
    return file != NULL;
}

static void copy(const Path* from, const Path* to) {
    FILE* original = fopen(from->text, "rb");
    if (original == NULL) return;
    FILE* duplicate = fopen(to->text, "wb");
    if (duplicate != NULL) {
        for (int byte = fgetc(original); byte != EOF; byte = fgetc(original)) fputc(byte, duplicate);
        fclose(duplicate);
    }
    fclose(original);
}

static bool is_input(const char* name, const Path* real) {
    const char* base = base_of(name);
    // A program may try several such names in turn.
    const bool is_called_input = ends_with(base, "input.txt") || ends_with(base, ".in") || ends_with(base, ".inp");
    if (is_called_input || strcmp(name, input_name.text) == 0) return true;
    const bool has_input = input_name.text[0] != 0 || ftell(stdin) > 0;
    return !has_input && (looks_like_input(base) || !exists(real));
}

static Path path_for(const char* name, const char* mode) {
    const char* base = base_of(name);
    const Path own = in_folder(base);
    if (mode[0] != 'r') return own;
    if (strcmp(base, "input.txt") != 0 && exists(&own)) return own;

    const Path real = real_file(name);
    if (is_input(name, &real)) {
        if (input_name.text[0] == 0) snprintf(input_name.text, PATH_SIZE, "%s", name);
        return in_folder("input.txt");
    }
    if (strchr(mode, '+') == NULL) return real;

    // It is opened to read and to write, as a plain `fstream` is, and the learner's own file must not change.
    copy(&real, &own);
    return own;
}

const char* bfscope_path(const char* name, const char* mode) {
    static Path path;
    if (name == NULL || name[0] == 0 || is_device(name)) return name;
    path = path_for(name, mode);
    return path.text;
}

FILE* bfscope_fopen(const char* name, const char* mode) { return fopen(bfscope_path(name, mode), mode); }

FILE* bfscope_freopen(const char* name, const char* mode, FILE* stream) {
    return freopen(bfscope_path(name, mode), mode, stream);
}
