// Shared by the programs beside it.
#pragma once

#include <cstdio>

#define READ_FROM(name) std::freopen(name, "r", stdin)

inline int number_in(const char* name) {
    int number = -1;
    FILE* file = fopen(name, "r");
    if (file == nullptr || fscanf(file, "%d", &number) != 1) return -1;
    fclose(file);
    return number;
}
