// Needs C++20, for `contains`.
#include <iostream>
#include <queue>
#include <set>
using namespace std;

int main() {
    int a, b;
    cin >> a >> b;
    set<int> seen = {0};
    queue<int> q;
    q.push(0);
    while (!q.empty()) {
        const int next = (q.front() + a) % b;
        q.pop();
        if (seen.contains(next)) continue;
        seen.insert(next);
        q.push(next);
    }
    cout << seen.size() << '\n';
}
