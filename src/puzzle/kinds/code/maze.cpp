int N, M;
vector<string> board;

State read() {
    cin >> N >> M;
    board.resize(N);
    for (string& row : board) cin >> row;
    return {0, 0, 0};
}

State after(State s, char m) {
    return {s.row + dr(m), s.col + dc(m), s.depth + 1};
}

bool is_legal(State s) {
    return 0 <= s.row && s.row < N && 0 <= s.col && s.col < M && board[s.row][s.col] == '1';
}

bool is_goal(State s) {
    return s.row == N - 1 && s.col == M - 1;
}
