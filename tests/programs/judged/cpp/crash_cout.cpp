// Crashes on purpose, while what it printed is still in the buffer of `cout`, on its way to a file.
#include <cstdio>
#include <iostream>
#include <queue>
using namespace std;

int* volatile nowhere;

int main() {
    ios::sync_with_stdio(false);
    if (!freopen("output.txt", "w", stdout)) return 1;
    int a, b;
    cin >> a >> b;
    queue<int> q;
    q.push(1);
    while (!q.empty()) {
        const int now = q.front();
        q.pop();
        if (now < b) q.push(now + 1);
    }
    cout << a + b << '\n';
    *nowhere = 1;
}
