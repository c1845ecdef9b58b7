int N, M;
vector<string> board;

State read() {
    cin >> N >> M;
    board.resize(N);
    string cells;
    for (string& row : board) {
        cin >> row;
        cells += row;
    }
    int first = cells.find('o'), second = cells.rfind('o');
    return {first / M, first % M, second / M, second % M, 0};
}

bool is_inside(int r, int c) {
    return 0 <= r && r < N && 0 <= c && c < M;
}

// 0 if a wall holds the coin on this cell, and 1 if it moves.
int moves(int r, int c, char m) {
    return !(is_inside(r + dr(m), c + dc(m)) && board[r + dr(m)][c + dc(m)] == '#');
}

State after(State s, char m) {
    int a = moves(s.r1, s.c1, m), b = moves(s.r2, s.c2, m);
    return {s.r1 + a * dr(m), s.c1 + a * dc(m), s.r2 + b * dr(m), s.c2 + b * dc(m), s.depth + 1};
}

State both_or_neither(State s, char m) {
    int a = moves(s.r1, s.c1, m) * moves(s.r2, s.c2, m);
    return {s.r1 + a * dr(m), s.c1 + a * dc(m), s.r2 + a * dr(m), s.c2 + a * dc(m), s.depth + 1};
}

bool wins(State s) {
    return is_inside(s.r1, s.c1) != is_inside(s.r2, s.c2);
}

bool any_falls(State s) {
    return !is_inside(s.r1, s.c1) || !is_inside(s.r2, s.c2);
}

bool is_legal(State s) {
    return is_inside(s.r1, s.c1) && is_inside(s.r2, s.c2);
}
