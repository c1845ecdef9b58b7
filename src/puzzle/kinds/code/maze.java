    static int N, M;
    static String[] board;

    static State read(Scanner in) {
        N = in.nextInt();
        M = in.nextInt();
        board = new String[N];
        for (int r = 0; r < N; r++) board[r] = in.next();
        return new State(0, 0, 0);
    }

    static State after(State s, char m) {
        return new State(s.row + dr(m), s.col + dc(m), s.depth + 1);
    }

    static boolean isLegal(State s) {
        return 0 <= s.row && s.row < N && 0 <= s.col && s.col < M && board[s.row].charAt(s.col) == '1';
    }

    static boolean isGoal(State s) {
        return s.row == N - 1 && s.col == M - 1;
    }
