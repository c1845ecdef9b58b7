import java.util.*;

/** A search on each shape of graph, and on some that are none. graphs.txt has what must be found. */
public class Shapes {
    static final int[][] TREE = {{1, 2}, {0, 3}, {0}, {1}};
    static final int[][] ROADS = {{3, 2, 1}, {1, 2, 3}, {1, 3, 1}, {2, 4, 2}};

    static <T> List<List<T>> emptyLists(int count) {
        List<List<T>> lists = new ArrayList<>();
        for (int i = 0; i < count; i++) lists.add(new ArrayList<>());
        return lists;
    }

    @SuppressWarnings({"unchecked", "rawtypes"})
    static void forgetsTheWayBack() {
        int n = new Scanner(System.in).nextInt();
        ArrayList<Integer>[] adj = new ArrayList[n + 1];
        for (int i = 1; i <= n; i++) adj[i] = new ArrayList<>();
        for (int[] edge : new int[][] {{1, 3}, {1, 2}, {2, 4}, {5, 1}}) adj[edge[0]].add(edge[1]);
        int[] dist = {-1, 0, -1, -1, -1, -1, -1};
        int[] order = new int[n + 1];
        int count = 0;
        Queue<Integer> one_way = new ArrayDeque<>(List.of(1));
        while (!one_way.isEmpty()) {
            int u = one_way.poll();
            order[++count] = u;
            for (int i = 0; i < adj[u].size(); i++) {
                int v = adj[u].get(i);
                if (dist[v] < 0) {
                    dist[v] = dist[u] + 1;
                    one_way.add(v);
                }
            }
        }
    }

    static void hasSets() {
        List<Set<Integer>> near = List.of(new TreeSet<>(Set.of(1, 2)), new TreeSet<>(Set.of(0, 3)), Set.of(0), Set.of(1));
        boolean[] seen = {true, false, false, false};
        Queue<Integer> by_sets = new ArrayDeque<>(List.of(0));
        while (!by_sets.isEmpty()) {
            for (int v : near.get(by_sets.poll())) {
                if (!seen[v]) {
                    seen[v] = true;
                    by_sets.add(v);
                }
            }
        }
    }

    static void hasNames() {
        Map<String, List<String>> after = new TreeMap<>(Map.of("a", List.of("c", "b"), "b", List.of("d"), "c", List.of("d")));
        Map<String, String> parent = new HashMap<>();
        Queue<String> by_names = new ArrayDeque<>(List.of("a"));
        while (!by_names.isEmpty()) {
            String u = by_names.poll();
            for (String v : after.getOrDefault(u, List.of())) {
                if (!parent.containsKey(v)) {
                    parent.put(v, u);
                    by_names.add(v);
                }
            }
        }
    }

    static void hasPairs() {
        List<List<int[]>> pairs = emptyLists(5);
        for (int[] road : ROADS) pairs.get(road[0]).add(new int[] {road[1], road[2]});
        int[] cost = {99, 0, 99, 99, 99};
        Queue<int[]> cheapest = new PriorityQueue<>((a, b) -> a[1] - b[1]);
        cheapest.add(new int[] {1, 0});
        while (!cheapest.isEmpty()) {
            int[] at = cheapest.poll();
            for (int[] pair : pairs.get(at[0])) {
                if (at[1] + pair[1] < cost[pair[0]]) {
                    cost[pair[0]] = at[1] + pair[1];
                    cheapest.add(new int[] {pair[0], cost[pair[0]]});
                }
            }
        }
    }

    static class Way {
        int length;
        int end;

        Way(int length, int end) {
            this.length = length;
            this.end = end;
        }
    }

    static void hasWeightsFirst() {
        List<List<Way>> turned = emptyLists(5);
        for (int[] road : ROADS) turned.get(road[0]).add(new Way(road[2], road[1]));
        int[] cost = {99, 0, 99, 99, 99};
        Queue<Way> cost_first = new PriorityQueue<>((a, b) -> a.length - b.length);
        cost_first.add(new Way(0, 1));
        while (!cost_first.isEmpty()) {
            Way at = cost_first.poll();
            for (Way way : turned.get(at.end)) {
                if (at.length + way.length < cost[way.end]) {
                    cost[way.end] = at.length + way.length;
                    cost_first.add(new Way(cost[way.end], way.end));
                }
            }
        }
    }

    static void hasEdges() {
        List<List<int[]>> edges = emptyLists(5);
        for (int[] road : ROADS) edges.get(road[0]).add(road);
        int[] cost = {99, 0, 99, 99, 99};
        Queue<Integer> by_edges = new ArrayDeque<>(List.of(1));
        while (!by_edges.isEmpty()) {
            int u = by_edges.poll();
            for (int[] edge : edges.get(u)) {
                if (cost[u] + edge[2] < cost[edge[1]]) {
                    cost[edge[1]] = cost[u] + edge[2];
                    by_edges.add(edge[1]);
                }
            }
        }
    }

    static void hasMaps() {
        Map<Integer, Map<Integer, Integer>> lengths = new LinkedHashMap<>();
        for (int[] road : ROADS) lengths.computeIfAbsent(road[0], start -> new TreeMap<>()).put(road[1], road[2]);
        int[] cost = {99, 0, 99, 99, 99};
        Queue<Integer> by_maps = new ArrayDeque<>(List.of(1));
        while (!by_maps.isEmpty()) {
            int u = by_maps.poll();
            if (!lengths.containsKey(u)) continue;
            for (Map.Entry<Integer, Integer> road : lengths.get(u).entrySet()) {
                if (cost[u] + road.getValue() < cost[road.getKey()]) {
                    cost[road.getKey()] = cost[u] + road.getValue();
                    by_maps.add(road.getKey());
                }
            }
        }
    }

    static void hasAMatrix() {
        boolean[][] linked = new boolean[4][4];
        for (int u = 0; u < 4; u++) for (int v : TREE[u]) linked[u][v] = true;
        int[] side = {0, -1, -1, -1};
        Queue<Integer> by_matrix = new ArrayDeque<>(List.of(0));
        while (!by_matrix.isEmpty()) {
            int u = by_matrix.poll();
            for (int v = 0; v < 4; v++) {
                if (linked[u][v] && side[v] < 0) {
                    side[v] = 1 - side[u];
                    by_matrix.add(v);
                }
            }
        }
    }

    static void hasATableOfWeights() {
        int no = Integer.MAX_VALUE;
        int[][] table = {{0, 5, 1, no}, {no, 0, no, 2}, {no, no, 0, no}, {no, no, no, 0}};
        boolean[] seen = {true, false, false, false};
        Queue<Integer> by_table = new ArrayDeque<>(List.of(0));
        while (!by_table.isEmpty()) {
            int u = by_table.poll();
            for (int v = 0; v < 4; v++) {
                if (table[u][v] < no && !seen[v]) {
                    seen[v] = true;
                    by_table.add(v);
                }
            }
        }
    }

    static class Network {
        int[][] graph = TREE;

        int[] neighbours(int u) {
            return this.graph[u];
        }

        void search() {
            boolean[] seen = {true, false, false, false};
            Queue<int[]> by_member = new ArrayDeque<>();
            by_member.add(new int[] {0, 0});
            while (!by_member.isEmpty()) {
                int[] at = by_member.poll();
                for (int v : neighbours(at[0])) {
                    if (!seen[v]) {
                        seen[v] = true;
                        by_member.add(new int[] {v, at[1] + 1});
                    }
                }
            }
        }
    }

    static void goesDeep() {
        boolean[] seen = new boolean[4];
        Stack<Integer> stack = new Stack<>();
        stack.push(0);
        while (!stack.isEmpty()) {
            int u = stack.pop();
            if (seen[u]) continue;
            seen[u] = true;
            for (int v : TREE[u]) stack.push(v);
        }
    }

    static void sorts() {
        int[][] later = {{2}, {2, 3}, {3}, {}};
        int[] needs = {0, 0, 2, 2};
        Queue<Integer> ready = new ArrayDeque<>(List.of(0, 1));
        while (!ready.isEmpty()) {
            int u = ready.poll();
            for (int v : later[u]) if (--needs[v] == 0) ready.add(v);
        }
    }

    static void countsComponents() {
        int[][] friends = {{1}, {0}, {}, {4}, {3}};
        int[] part = new int[5];
        int count = 0;
        for (int start = 0; start < 5; start++) {
            if (part[start] != 0) continue;
            part[start] = ++count;
            Queue<Integer> parts = new ArrayDeque<>(List.of(start));
            while (!parts.isEmpty()) {
                int u = parts.poll();
                for (int v : friends[u]) {
                    if (part[v] == 0) {
                        part[v] = count;
                        parts.add(v);
                    }
                }
            }
        }
    }

    static void hasTestCases() {
        List<List<Integer>> reused = emptyLists(3);
        for (int a = 1; a <= 2; a++) {
            reused.forEach(List::clear);
            reused.get(0).add(a);
            reused.get(a).add(3 - a);
            boolean[] seen = {true, false, false};
            Queue<Integer> cases = new ArrayDeque<>(List.of(0));
            while (!cases.isEmpty()) {
                int u = cases.poll();
                for (int v : reused.get(u)) {
                    seen[v] = true;
                    cases.add(v);
                }
            }
        }
    }

    static void queuesPaths() {
        Queue<List<Integer>> routes = new ArrayDeque<>();
        routes.add(List.of(0));
        while (!routes.isEmpty()) {
            List<Integer> route = routes.poll();
            for (int v : TREE[route.get(route.size() - 1)]) {
                if (route.contains(v)) continue;
                List<Integer> longer = new ArrayList<>(route);
                longer.add(v);
                routes.add(longer);
            }
        }
    }

    static class Branch {
        int value;
        Branch left;
        Branch right;

        Branch(int value, Branch left, Branch right) {
            this.value = value;
            this.left = left;
            this.right = right;
        }
    }

    static void mirrorsATree() {
        Branch root = new Branch(7, new Branch(7, null, null), new Branch(7, new Branch(1, null, null), null));
        for (int round = 0; round < 2; round++) {
            Queue<Branch> row = new LinkedList<>();
            row.add(root);
            while (!row.isEmpty()) {
                Branch branch = row.poll();
                if (branch == null) continue;
                row.add(branch.right);
                row.add(branch.left);
            }
            Branch left = root.left;
            root.left = root.right;
            root.right = left;
        }
    }

    static class Page {
        String name;
        List<Page> links;

        Page(String name) {
            this.name = name;
        }
    }

    static void crawls() {
        Page a = new Page("a");
        Page b = new Page("b");
        Page c = new Page("c");
        a.links = List.of(b, c);
        b.links = List.of(c);
        c.links = List.of(a);
        Set<String> found = new HashSet<>(Set.of("a"));
        Queue<Page> web = new ArrayDeque<>(List.of(a));
        while (!web.isEmpty()) {
            for (Page page : web.poll().links) if (found.add(page.name)) web.add(page);
        }
    }

    static void movesOnAnOpenBoard() {
        int[][] board = {{1, 1, 1}, {1, 1, 1}, {1, 1, 1}};
        Set<List<Integer>> reached = new HashSet<>(Set.of(List.of(0, 0)));
        Queue<int[]> rook = new ArrayDeque<>();
        rook.add(new int[] {0, 0});
        while (!rook.isEmpty()) {
            int[] at = rook.poll();
            int r = at[0];
            int c = at[1];
            for (int k = 0; k < 3; k++) {
                if (board[r][k] == 1 && reached.add(List.of(r, k))) rook.add(new int[] {r, k});
                if (board[k][c] == 1 && reached.add(List.of(k, c))) rook.add(new int[] {k, c});
            }
        }
    }

    static void readsItsMovesFromATable() {
        int[][] moves = {{1, 2}, {2}, {1}, {1, 2}, {}, {}};
        boolean[] seen = {true, false, false, false, false, false};
        Queue<Integer> hops = new ArrayDeque<>(List.of(0));
        while (!hops.isEmpty()) {
            int x = hops.poll();
            for (int move : moves[x]) {
                if (!seen[x + move]) {
                    seen[x + move] = true;
                    hops.add(x + move);
                }
            }
        }
    }

    static class Step {
        int value;
        Step before;

        Step(int value, Step before) {
            this.value = value;
            this.before = before;
        }
    }

    static void remembersItsWay() {
        Queue<Step> steps = new ArrayDeque<>(List.of(new Step(1, null)));
        while (!steps.isEmpty()) {
            Step step = steps.poll();
            if (step.value >= 20) continue;
            steps.add(new Step(2 * step.value, step));
            steps.add(new Step(2 * step.value + 1, step));
        }
    }

    public static void main(String[] args) {
        forgetsTheWayBack();
        sorts();
        hasAMatrix();
        hasSets();
        hasNames();
        hasPairs();
        hasWeightsFirst();
        hasEdges();
        hasMaps();
        hasATableOfWeights();
        new Network().search();
        goesDeep();
        countsComponents();
        hasTestCases();
        queuesPaths();
        mirrorsATree();
        crawls();
        movesOnAnOpenBoard();
        readsItsMovesFromATable();
        remembersItsWay();
    }
}
