int N, M, K;
vector<string> board;

// K is 1 where the first line leaves it out.
State read() {
    string rest;
    getline(cin >> N >> M, rest);
    K = stoi(rest + " 1");
    board.resize(N);
    for (string& row : board) cin >> row;
    return {0, 0, 0, 0};
}

bool is_inside(int r, int c) {
    return 0 <= r && r < N && 0 <= c && c < M;
}

State after(State s, char m) {
    int r = s.row + dr(m), c = s.col + dc(m);
    int breaks = is_inside(r, c) && board[r][c] == '1';
    return {r, c, s.broken + breaks, s.depth + 1};
}

bool is_legal(State s) {
    return is_inside(s.row, s.col) && s.broken <= K;
}

bool is_goal(State s) {
    return s.row == N - 1 && s.col == M - 1;
}
