// Valid C that is not valid C++: its own `bool`, a variable called `new`, `malloc` with no cast, and no `return`.
#include <stdio.h>
#include <stdlib.h>

typedef enum { false, true } bool;

bool seen[100];

int mark(int state) { seen[state] = true; }

int main(void) {
    int a, b;
    FILE* in = fopen("sample_input.txt", "r");
    if (in == NULL || fscanf(in, "%d %d", &a, &b) != 2) return 1;
    int* q = malloc(b * sizeof *q);
    int head = 0, tail = 0;
    q[tail++] = 0;
    mark(0);
    while (head < tail) {
        int new = (q[head++] + a) % b;
        if (seen[new]) continue;
        mark(new);
        q[tail++] = new;
    }
    printf("%d\n", tail);
    return 0;
}
