int N;
vector<string> board;
State goal;

// The centre of three letters in a line. dir is 0 for vertical and 1 for horizontal.
State find(char letter) {
    int r = 0;
    while (board[r].find(letter) == string::npos) r++;
    int c = board[r].find(letter);
    return board[r][c + 1] == letter ? State{r, c + 1, 1, 0} : State{r + 1, c, 0, 0};
}

State read() {
    cin >> N;
    board.resize(N);
    for (string& row : board) cin >> row;
    goal = find('E');
    return find('B');
}

State after(State s, char m) {
    return {s.row + dr(m), s.col + dc(m), m == 'T' ? 1 - s.dir : s.dir, s.depth + 1};
}

// Whether every cell up to so many rows and columns from the centre is free.
bool is_clear(State s, int rows, int cols) {
    for (int r = s.row - rows; r <= s.row + rows; r++)
        for (int c = s.col - cols; c <= s.col + cols; c++)
            if (r < 0 || r >= N || c < 0 || c >= N || board[r][c] == '1') return false;
    return true;
}

bool is_legal(State s, char m) {
    return m == 'T' ? is_clear(s, 1, 1) : is_clear(s, 1 - s.dir, s.dir);
}

bool cross_is_clear(State s, char m) {
    return m == 'T' ? is_clear(s, 1, 0) && is_clear(s, 0, 1) : is_clear(s, 1 - s.dir, s.dir);
}

bool is_goal(State s) {
    return s.row == goal.row && s.col == goal.col && s.dir == goal.dir;
}

bool is_goal_centre(State s) {
    return s.row == goal.row && s.col == goal.col;
}
