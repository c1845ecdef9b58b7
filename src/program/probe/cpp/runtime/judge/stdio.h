// Stands in front of the real <stdio.h>, and sends `fopen` and `freopen` to the rule for files in judge.c.
#pragma once

#include_next <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

// Takes a name and a mode of `fopen`, and gives the path to open instead, which lasts until the next call. The
// parameters have no names, since the program may have made any word a macro by now.
const char* bfscope_path(const char*, const char*);

FILE* bfscope_fopen(const char*, const char*);
FILE* bfscope_freopen(const char*, const char*, FILE*);

#ifdef __cplusplus
}
#endif

#define fopen bfscope_fopen
#define freopen bfscope_freopen
