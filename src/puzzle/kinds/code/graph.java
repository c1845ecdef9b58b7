    static int N, T;
    static List<Integer>[] adj;

    @SuppressWarnings({"rawtypes", "unchecked"})
    static State read(Scanner in) {
        Scanner first = new Scanner(in.nextLine());
        N = first.nextInt();
        int M = first.nextInt();
        int S = first.hasNextInt() ? first.nextInt() : 1;
        T = first.hasNextInt() ? first.nextInt() : 0;
        adj = new List[N + 1];
        for (int v = 0; v <= N; v++) adj[v] = new ArrayList<>();
        for (int i = 0; i < M; i++) {
            int a = in.nextInt(), b = in.nextInt();
            adj[a].add(b);
            adj[b].add(a);
        }
        for (List<Integer> neighbours : adj) neighbours.sort(null);
        return new State(S, 0);
    }

    static boolean isGoal(State s) {
        return s.v == T;
    }
