// The USACO idiom, with the library's own checks turned on. It leaves by `_Exit`, which runs no hooks.
#define _GLIBCXX_DEBUG
#include <bits/stdc++.h>
using namespace std;

bool set_io(const string& name) {
    return freopen((name + ".in").c_str(), "r", stdin) && freopen((name + ".out").c_str(), "w", stdout);
}

int main() {
    if (!set_io("barn")) return 1;
    int a, b;
    cin >> a >> b;
    queue<int> q;
    q.push(1);
    while (!q.empty()) {
        const int now = q.front();
        q.pop();
        if (now < b) q.push(now + 1);
    }
    cout << a + b << endl;
    _Exit(0);
}
