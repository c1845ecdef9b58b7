// Recurses deeper than the usual stack of 8 MiB allows.
#include <iostream>
#include <queue>
using namespace std;

// Each call reads the frame of the one before, so that no compiler can turn this into a loop.
int depth(int left, const volatile int& so_far) {
    const volatile int next = so_far + 1;
    return left == 0 ? so_far : depth(left - 1, next);
}

int main() {
    int a, b;
    cin >> a >> b;
    queue<int> q;
    q.push(1);
    while (!q.empty()) {
        const int now = q.front();
        q.pop();
        if (now < b) q.push(now + 1);
    }
    const int start = 0;
    cout << depth(a, start) << '\n';
}
