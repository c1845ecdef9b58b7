#include <cstdio>
#include <map>
#include <queue>
#include <set>

int main() {
    std::map<int, std::map<int, int>> cost;
    int from, to, price;
    while (scanf("%d %d %d", &from, &to, &price) == 3) cost[from][to] = cost[to][from] = price;
    std::set<int> seen = {10};
    std::queue<int> queue;
    queue.push(10);
    int total = 0;
    while (!queue.empty()) {
        const int at = queue.front();
        queue.pop();
        for (const auto& edge : cost.find(at)->second) {
            const int next = edge.first;
            if (!seen.insert(next).second) continue;
            total += cost[at][next];
            queue.push(next);
        }
    }
    printf("%d %zu %zu\n", total, cost.size(), cost[10].size());
}
