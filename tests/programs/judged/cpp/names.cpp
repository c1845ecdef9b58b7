// Its globals have the names of functions in headers that it does not include. Then it crashes on purpose.
#include <stdio.h>

int signal, raise, kill, read, write, link, pipe, time, div, open, close, stat, access;
int q[10], head, tail;
int* volatile nowhere;

int main() {
    if (!freopen("barn.in", "r", stdin) || scanf("%d %d", &signal, &div) != 2) return 1;
    q[tail++] = 1;
    while (head < tail) {
        time = q[head++];
        if (time < div) q[tail++] = time + 1;
    }
    printf("%d\n", signal + div);
    *nowhere = 1;
}
