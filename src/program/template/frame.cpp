// @title@

#include <algorithm>
#include <cstdio>
#include <iostream>
#include <queue>
#include <stack>
#include <string>
#include <vector>
using namespace std;

const int INF = 1000000000;

struct State {
    int @fields@, depth;
};

int dr(char m) { return (m == 'D') - (m == 'U'); }
int dc(char m) { return (m == 'R') - (m == 'L'); }

@rules@

bool goal_waits(const deque<State>& q) {
    return any_of(q.begin(), q.end(), is_goal);
}

int bfs(State start) {
@loop@
}

int main() {
    cout << bfs(read()) << '\n';
}
