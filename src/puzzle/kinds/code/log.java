    static int N;
    static String[] board;
    static State goal;

    // The centre of three letters in a line. dir is 0 for vertical and 1 for horizontal.
    static State find(char letter) {
        int r = 0;
        while (board[r].indexOf(letter) < 0) r++;
        int c = board[r].indexOf(letter);
        return board[r].lastIndexOf(letter) > c ? new State(r, c + 1, 1, 0) : new State(r + 1, c, 0, 0);
    }

    static State read(Scanner in) {
        N = in.nextInt();
        board = new String[N];
        for (int r = 0; r < N; r++) board[r] = in.next();
        goal = find('E');
        return find('B');
    }

    static State after(State s, char m) {
        return new State(s.row + dr(m), s.col + dc(m), m == 'T' ? 1 - s.dir : s.dir, s.depth + 1);
    }

    // Whether every cell up to so many rows and columns from the centre is free.
    static boolean isClear(State s, int rows, int cols) {
        for (int r = s.row - rows; r <= s.row + rows; r++)
            for (int c = s.col - cols; c <= s.col + cols; c++)
                if (r < 0 || r >= N || c < 0 || c >= N || board[r].charAt(c) == '1') return false;
        return true;
    }

    static boolean isLegal(State s, char m) {
        return m == 'T' ? isClear(s, 1, 1) : isClear(s, 1 - s.dir, s.dir);
    }

    static boolean crossIsClear(State s, char m) {
        return m == 'T' ? isClear(s, 1, 0) && isClear(s, 0, 1) : isClear(s, 1 - s.dir, s.dir);
    }

    static boolean isGoal(State s) {
        return s.row == goal.row && s.col == goal.col && s.dir == goal.dir;
    }

    static boolean isGoalCentre(State s) {
        return s.row == goal.row && s.col == goal.col;
    }
