#include <algorithm>
#include <cstdio>
#include <deque>
#include <vector>

static bool lower(int& value, int to) {
    if (value <= to) return false;
    value = to;
    return true;
}

static void wait(std::deque<int>* q, int v) { q->push_back(v); }

int main() {
    int n = 0;
    if (scanf("%d", &n) != 1) return 1;
    std::vector<int> dist(n + 1, 99);
    std::deque<int> q;
    dist[1] = 0;
    q.push_back(1);
    while (!q.empty()) {
        std::sort(q.rbegin(), q.rend());
        const int v = q.front();
        q.pop_front();
        printf("%d\n", v);
        for (int u = 2 * v; u <= std::min(2 * v + 1, n); ++u) {
            if (lower(dist[u], dist[v] + 10)) wait(&q, u);
        }
    }
}
