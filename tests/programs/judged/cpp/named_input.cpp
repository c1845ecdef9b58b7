// Reads its sample through a macro of the header beside it, and then a file that is not its input.
#include "files.h"
#include <queue>
using namespace std;

int main() {
    int a, b;
    if (!READ_FROM("sample_input.txt") || scanf("%d %d", &a, &b) != 2) return 1;
    queue<int> q;
    q.push(1);
    while (!q.empty()) {
        const int now = q.front();
        q.pop();
        if (now < b) q.push(now + 1);
    }
    printf("%d %d %d\n", a + b, number_in("bonus.cfg"), number_in("C:\\Users\\me\\input.txt"));
}
