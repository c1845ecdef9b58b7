#include <iostream>
#include <queue>
#include <vector>

std::vector<int> after[100];
int needs[100];

int main() {
    int n = 0;
    int m = 0;
    std::cin >> n >> m;
    for (int a = 0, b = 0; m > 0 && std::cin >> a >> b; --m) {
        after[a].push_back(b);
        needs[b]++;
    }
    std::queue<int> ready;
    ready.push(1);
    while (!ready.empty()) {
        const int v = ready.front();
        ready.pop();
        std::cout << v << ' ';
        for (const int u : after[v]) {
            if (--needs[u] == 0) ready.push(u);
        }
    }
}
