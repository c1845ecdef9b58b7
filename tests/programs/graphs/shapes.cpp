// A search on each shape of graph, and on some that are none. graphs.txt has what must be found.
#include <algorithm>
#include <iostream>
#include <list>
#include <map>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <vector>
using namespace std;

using Pair = pair<int, int>;
using Heap = priority_queue<Pair, vector<Pair>, greater<Pair>>;
struct Edge {
    int start, end, length;
};

const vector<vector<int>> tree = {{1, 2}, {0, 3}, {0}, {1}};
const vector<Edge> roads = {{3, 2, 1}, {1, 2, 3}, {1, 3, 1}, {2, 4, 2}};
vector<int> adj[1001];
bool linked[4][4];

void forgets_the_way_back() {
    int n;
    cin >> n;
    for (Pair edge : {Pair(1, 3), Pair(1, 2), Pair(2, 4), Pair(5, 1)}) adj[edge.first].push_back(edge.second);
    vector<int> dist(n + 1, -1), order(n + 1);
    int count = 0;
    queue<int> one_way;
    one_way.push(1);
    dist[1] = 0;
    while (!one_way.empty()) {
        int u = one_way.front();
        one_way.pop();
        order[++count] = u;
        for (size_t i = 0; i < adj[u].size(); i++) {
            int v = adj[u][i];
            if (dist[v] < 0) dist[v] = dist[u] + 1, one_way.push(v);
        }
    }
}

void has_sets(set<int> near[]) {
    bool seen[4] = {true};
    queue<int> by_sets;
    by_sets.push(0);
    while (!by_sets.empty()) {
        for (int v : near[by_sets.front()]) {
            if (!seen[v]) seen[v] = true, by_sets.push(v);
        }
        by_sets.pop();
    }
}

void has_names() {
    map<string, vector<string>> after = {{"a", {"c", "b"}}, {"b", {"d"}}, {"c", {"d"}}};
    map<string, string> parent;
    queue<string> by_names;
    by_names.push("a");
    while (!by_names.empty()) {
        string u = by_names.front();
        by_names.pop();
        for (const string& v : after[u]) {
            if (!parent.count(v)) parent[v] = u, by_names.push(v);
        }
    }
}

void has_pairs() {
    vector<Pair> pairs[5];
    for (Edge road : roads) pairs[road.start].push_back({road.end, road.length});
    int cost[] = {99, 0, 99, 99, 99};
    Heap cheapest;
    cheapest.push({0, 1});
    while (!cheapest.empty()) {
        Pair at = cheapest.top();
        cheapest.pop();
        for (Pair to : pairs[at.second]) {
            int sum = at.first + to.second;
            if (sum < cost[to.first]) cost[to.first] = sum, cheapest.push({sum, to.first});
        }
    }
}

void has_weights_first() {
    vector<vector<Pair>> turned(5);
    for (Edge road : roads) turned[road.start].emplace_back(road.length, road.end);
    int cost[] = {99, 0, 99, 99, 99};
    Heap cost_first;
    cost_first.push({0, 1});
    while (!cost_first.empty()) {
        Pair at = cost_first.top();
        cost_first.pop();
        for (Pair to : turned.at(at.second)) {
            int sum = at.first + to.first;
            if (sum < cost[to.second]) cost[to.second] = sum, cost_first.push({sum, to.second});
        }
    }
}

void has_edges() {
    vector<vector<Edge>> edges(5);
    for (Edge road : roads) edges[road.start].push_back(road);
    int cost[] = {99, 0, 99, 99, 99};
    queue<int> by_edges;
    by_edges.push(1);
    while (!by_edges.empty()) {
        int u = by_edges.front();
        by_edges.pop();
        for (const Edge& edge : edges[u]) {
            if (cost[u] + edge.length < cost[edge.end]) cost[edge.end] = cost[u] + edge.length, by_edges.push(edge.end);
        }
    }
}

void has_maps() {
    map<int, map<int, int>> lengths;
    for (Edge road : roads) lengths[road.start][road.end] = road.length;
    int cost[] = {99, 0, 99, 99, 99};
    queue<int> by_maps;
    by_maps.push(1);
    while (!by_maps.empty()) {
        int u = by_maps.front();
        by_maps.pop();
        if (!lengths.count(u)) continue;
        for (Pair to : lengths[u]) {
            if (cost[u] + to.second < cost[to.first]) cost[to.first] = cost[u] + to.second, by_maps.push(to.first);
        }
    }
}

void has_a_matrix() {
    for (int u = 0; u < 4; u++) {
        for (int v : tree[u]) linked[u][v] = true;
    }
    int side[] = {0, -1, -1, -1};
    queue<int> by_matrix;
    by_matrix.push(0);
    while (!by_matrix.empty()) {
        int u = by_matrix.front();
        by_matrix.pop();
        for (int v = 0; v < 4; v++) {
            if (linked[u][v] && side[v] < 0) side[v] = 1 - side[u], by_matrix.push(v);
        }
    }
}

void has_a_table_of_weights() {
    const int no = 9999;
    vector<vector<int>> table = {{0, 5, 1, no}, {no, 0, no, 2}, {no, no, 0, no}, {no, no, no, 0}};
    bool seen[4] = {true};
    queue<int> by_table;
    by_table.push(0);
    while (!by_table.empty()) {
        int u = by_table.front();
        by_table.pop();
        for (int v = 0; v < 4; v++) {
            if (table[u][v] < no && !seen[v]) seen[v] = true, by_table.push(v);
        }
    }
}

struct Network {
    list<int>* graph;

    explicit Network(int n) {
        graph = new list<int>[n];
        for (int u = 0; u < n; u++) graph[u].assign(tree[u].begin(), tree[u].end());
    }
    ~Network() { delete[] graph; }

    const list<int>& neighbours(int u) const { return this->graph[u]; }

    void search() {
        bool seen[4] = {true};
        queue<Pair> by_member;
        by_member.push({0, 0});
        while (!by_member.empty()) {
            Pair at = by_member.front();
            by_member.pop();
            for (int v : neighbours(at.first)) {
                if (!seen[v]) seen[v] = true, by_member.push({v, at.second + 1});
            }
        }
    }
};

void goes_deep() {
    bool seen[4] = {};
    std::stack<int> stack;
    stack.push(0);
    while (!stack.empty()) {
        int u = stack.top();
        stack.pop();
        if (seen[u]) continue;
        seen[u] = true;
        for (int v : tree[u]) stack.push(v);
    }
}

void sorts() {
    vector<vector<int>> later = {{2}, {2, 3}, {3}, {}};
    int needs[] = {0, 0, 2, 2};
    queue<int> ready;
    for (int start : {0, 1}) ready.push(start);
    while (!ready.empty()) {
        int u = ready.front();
        ready.pop();
        for (int v : later[u]) {
            if (--needs[v] == 0) ready.push(v);
        }
    }
}

void counts_components() {
    map<int, vector<int>> friends = {{0, {1}}, {1, {0}}, {3, {4}}, {4, {3}}};
    int part[5] = {};
    int count = 0;
    for (int start = 0; start < 5; start++) {
        if (part[start] != 0) continue;
        part[start] = ++count;
        queue<int> parts;
        parts.push(start);
        while (!parts.empty()) {
            int u = parts.front();
            parts.pop();
            for (int v : friends[u]) {
                if (part[v] == 0) part[v] = count, parts.push(v);
            }
        }
    }
}

void has_test_cases() {
    for (int a = 1; a <= 2; a++) {
        vector<vector<int>> reused(3);
        reused[0].push_back(a);
        reused[a].push_back(3 - a);
        bool seen[3] = {true};
        queue<int> cases;
        cases.push(0);
        while (!cases.empty()) {
            int u = cases.front();
            cases.pop();
            for (int v : reused[u]) {
                if (!seen[v]) seen[v] = true, cases.push(v);
            }
        }
    }
}

void queues_paths() {
    queue<vector<int>> routes;
    routes.push({0});
    while (!routes.empty()) {
        vector<int> route = routes.front();
        routes.pop();
        for (int v : tree[route.back()]) {
            if (count(route.begin(), route.end(), v)) continue;
            vector<int> longer = route;
            longer.push_back(v);
            routes.push(longer);
        }
    }
}

struct Branch {
    int value;
    Branch *left, *right;
    Branch* unused; // it leads nowhere, and must not be followed
};

void mirrors_a_tree() {
    Branch* const nowhere = reinterpret_cast<Branch*>(8);
    Branch leaf = {1, nullptr, nullptr, nowhere};
    Branch left = {7, nullptr, nullptr, nowhere};
    Branch right = {7, &leaf, nullptr, nowhere};
    Branch root = {7, &left, &right, nowhere};
    for (int round = 0; round < 2; round++) {
        queue<pair<Branch*, int>> row;
        row.push({&root, 0});
        while (!row.empty()) {
            Branch* branch = row.front().first;
            int depth = row.front().second;
            row.pop();
            if (branch->right) row.push({branch->right, depth + 1});
            if (branch->left) row.push({branch->left, depth + 1});
        }
        swap(root.left, root.right);
    }
}

struct Page {
    vector<Page*> links;
    string name;
};

void crawls() {
    Page a = {{}, "a"}, b = {{}, "b"}, c = {{}, "c"};
    a.links = {&b, &c};
    b.links = {&c};
    c.links = {&a};
    set<string> found = {"a"};
    queue<Page*> web;
    web.push(&a);
    while (!web.empty()) {
        Page* at = web.front();
        web.pop();
        for (Page* page : at->links) {
            if (found.insert(page->name).second) web.push(page);
        }
    }
}

void moves_on_an_open_board() {
    int board[3][3] = {{1, 1, 1}, {1, 1, 1}, {1, 1, 1}};
    set<Pair> reached = {{0, 0}};
    queue<Pair> rook;
    rook.push({0, 0});
    while (!rook.empty()) {
        int r = rook.front().first, c = rook.front().second;
        rook.pop();
        for (int k = 0; k < 3; k++) {
            if (board[r][k] && reached.insert({r, k}).second) rook.push({r, k});
            if (board[k][c] && reached.insert({k, c}).second) rook.push({k, c});
        }
    }
}

void reads_its_moves_from_a_table() {
    vector<int> moves[] = {{1, 2}, {2}, {1}, {1, 2}, {}, {}};
    bool seen[6] = {true};
    queue<int> hops;
    hops.push(0);
    while (!hops.empty()) {
        int x = hops.front();
        hops.pop();
        for (int move : moves[x]) {
            if (!seen[x + move]) seen[x + move] = true, hops.push(x + move);
        }
    }
}

struct Step {
    int value;
    Step* before;
};

void remembers_its_way() {
    queue<Step*> steps;
    steps.push(new Step{1, nullptr});
    while (!steps.empty()) {
        Step* step = steps.front();
        steps.pop();
        if (step->value >= 20 || step->before == step) continue;
        steps.push(new Step{2 * step->value, step});
        steps.push(new Step{2 * step->value + 1, step});
    }
}

int main() {
    set<int> sets[4] = {{1, 2}, {0, 3}, {0}, {1}};
    forgets_the_way_back();
    sorts();
    has_a_matrix();
    has_sets(sets);
    has_names();
    has_pairs();
    has_weights_first();
    has_edges();
    has_maps();
    has_a_table_of_weights();
    Network(4).search();
    goes_deep();
    counts_components();
    has_test_cases();
    queues_paths();
    mirrors_a_tree();
    crawls();
    moves_on_an_open_board();
    reads_its_moves_from_a_table();
    remembers_its_way();
}
