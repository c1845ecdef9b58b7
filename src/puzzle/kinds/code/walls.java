    static int N, M, K;
    static String[] board;

    // K is 1 where the first line leaves it out.
    static State read(Scanner in) {
        Scanner first = new Scanner(in.nextLine());
        N = first.nextInt();
        M = first.nextInt();
        K = first.hasNextInt() ? first.nextInt() : 1;
        board = new String[N];
        for (int r = 0; r < N; r++) board[r] = in.next();
        return new State(0, 0, 0, 0);
    }

    static boolean isInside(int r, int c) {
        return 0 <= r && r < N && 0 <= c && c < M;
    }

    static State after(State s, char m) {
        int r = s.row + dr(m), c = s.col + dc(m);
        int breaks = isInside(r, c) && board[r].charAt(c) == '1' ? 1 : 0;
        return new State(r, c, s.broken + breaks, s.depth + 1);
    }

    static boolean isLegal(State s) {
        return isInside(s.row, s.col) && s.broken <= K;
    }

    static boolean isGoal(State s) {
        return s.row == N - 1 && s.col == M - 1;
    }
