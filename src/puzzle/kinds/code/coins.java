    static int N, M;
    static String[] board;

    static State read(Scanner in) {
        N = in.nextInt();
        M = in.nextInt();
        board = new String[N];
        for (int r = 0; r < N; r++) board[r] = in.next();
        String cells = String.join("", board);
        int first = cells.indexOf('o'), second = cells.lastIndexOf('o');
        return new State(first / M, first % M, second / M, second % M, 0);
    }

    static boolean isInside(int r, int c) {
        return 0 <= r && r < N && 0 <= c && c < M;
    }

    // 0 if a wall holds the coin on this cell, and 1 if it moves.
    static int moves(int r, int c, char m) {
        return isInside(r + dr(m), c + dc(m)) && board[r + dr(m)].charAt(c + dc(m)) == '#' ? 0 : 1;
    }

    static State after(State s, char m) {
        int a = moves(s.r1, s.c1, m), b = moves(s.r2, s.c2, m);
        return new State(s.r1 + a * dr(m), s.c1 + a * dc(m), s.r2 + b * dr(m), s.c2 + b * dc(m), s.depth + 1);
    }

    static State bothOrNeither(State s, char m) {
        int a = moves(s.r1, s.c1, m) * moves(s.r2, s.c2, m);
        return new State(s.r1 + a * dr(m), s.c1 + a * dc(m), s.r2 + a * dr(m), s.c2 + a * dc(m), s.depth + 1);
    }

    static boolean wins(State s) {
        return isInside(s.r1, s.c1) != isInside(s.r2, s.c2);
    }

    static boolean anyFalls(State s) {
        return !isInside(s.r1, s.c1) || !isInside(s.r2, s.c2);
    }

    static boolean isLegal(State s) {
        return isInside(s.r1, s.c1) && isInside(s.r2, s.c2);
    }
