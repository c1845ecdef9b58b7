int N, M, S = 1, T;
vector<vector<int>> adj;

State read() {
    string first;
    getline(cin, first);
    sscanf(first.c_str(), "%d %d %d %d", &N, &M, &S, &T);
    adj.resize(N + 1);
    for (int i = 0; i < M; i++) {
        int a, b;
        cin >> a >> b;
        adj[a].push_back(b);
        adj[b].push_back(a);
    }
    for (vector<int>& neighbours : adj) sort(neighbours.begin(), neighbours.end());
    return {S, 0};
}

bool is_goal(State s) {
    return s.v == T;
}
