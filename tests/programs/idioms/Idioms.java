import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Scanner;
import java.util.Set;

/** One search in each idiom of idioms.txt. The input names the idiom, and then has the board. */
public class Idioms {
    static int rows;
    static int cols;
    static char[][] board;

    static class Cell {
        final int row;
        final int col;

        Cell(int row, int col) {
            this.row = row;
            this.col = col;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Cell && hashCode() == other.hashCode();
        }

        @Override
        public int hashCode() {
            return row * cols + col;
        }
    }

    static class Tile {
        boolean is_seen;
    }

    static class OwnQueue {
        final Cell[] items = new Cell[rows * cols];
        int first;
        int last;

        void put(Cell item) {
            items[last++] = item;
        }

        Cell take() {
            return items[first++];
        }
    }

    static class ListQueue {
        final List<Cell> added = new ArrayList<>();
        int taken;

        void enter(Cell item) {
            added.add(item);
        }

        Cell leave() {
            return added.get(taken++);
        }
    }

    static class Spot {
        int row;
        int col;
    }

    static class Room {
        boolean isWall;
        boolean isEntered;
    }

    static List<Cell> around(int row, int col) {
        List<Cell> open = new ArrayList<>();
        for (int[] move : new int[][] {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
            int r = row + move[0];
            int c = col + move[1];
            if (r >= 0 && r < rows && c >= 0 && c < cols && board[r][c] == '.') {
                open.add(new Cell(r, c));
            }
        }
        return open;
    }

    static void libraryQueue() {
        boolean[][] seen = new boolean[rows][cols];
        seen[0][0] = true;
        Queue<Cell> queue = new ArrayDeque<>();
        queue.add(new Cell(0, 0));
        while (!queue.isEmpty()) {
            Cell now = queue.poll();
            for (Cell next : around(now.row, now.col)) {
                if (!seen[next.row][next.col]) {
                    seen[next.row][next.col] = true;
                    queue.add(next);
                }
            }
        }
    }

    static void latePop() {
        boolean[][] seen = new boolean[rows][cols];
        seen[0][0] = true;
        Queue<Cell> queue = new ArrayDeque<>();
        queue.add(new Cell(0, 0));
        while (!queue.isEmpty()) {
            Cell now = queue.peek();
            for (Cell next : around(now.row, now.col)) {
                if (!seen[next.row][next.col]) {
                    seen[next.row][next.col] = true;
                    queue.add(next);
                }
            }
            queue.poll();
        }
    }

    static void growingList() {
        boolean[][] seen = new boolean[rows][cols];
        seen[0][0] = true;
        List<Cell> cells = new ArrayList<>();
        cells.add(new Cell(0, 0));
        int head = 0;
        while (head < cells.size()) {
            Cell now = cells.get(head++);
            for (Cell next : around(now.row, now.col)) {
                if (!seen[next.row][next.col]) {
                    seen[next.row][next.col] = true;
                    cells.add(next);
                }
            }
        }
    }

    static void headAndTail() {
        boolean[][] seen = new boolean[rows][cols];
        seen[0][0] = true;
        Cell[] slots = new Cell[rows * cols];
        int head = 0;
        int tail = 0;
        slots[tail++] = new Cell(0, 0);
        while (head < tail) {
            Cell now = slots[head++];
            for (Cell next : around(now.row, now.col)) {
                if (!seen[next.row][next.col]) {
                    seen[next.row][next.col] = true;
                    slots[tail++] = next;
                }
            }
        }
    }

    static void ring() {
        boolean[][] seen = new boolean[rows][cols];
        seen[0][0] = true;
        Cell[] circle = new Cell[5];
        int head = 0;
        int tail = 0;
        circle[tail] = new Cell(0, 0);
        tail = (tail + 1) % 5;
        while (head != tail) {
            Cell now = circle[head];
            head = (head + 1) % 5;
            for (Cell next : around(now.row, now.col)) {
                if (!seen[next.row][next.col]) {
                    seen[next.row][next.col] = true;
                    circle[tail] = next;
                    tail = (tail + 1) % 5;
                }
            }
        }
    }

    static void twoArrays() {
        boolean[][] seen = new boolean[rows][cols];
        seen[0][0] = true;
        int[] rowSlots = new int[rows * cols];
        int[] colSlots = new int[rows * cols];
        int head = 0;
        int tail = 0;
        rowSlots[tail] = 0;
        colSlots[tail++] = 0;
        while (head < tail) {
            int row = rowSlots[head];
            int col = colSlots[head++];
            for (Cell next : around(row, col)) {
                if (!seen[next.row][next.col]) {
                    seen[next.row][next.col] = true;
                    rowSlots[tail] = next.row;
                    colSlots[tail++] = next.col;
                }
            }
        }
    }

    static void twoQueues() {
        boolean[][] seen = new boolean[rows][cols];
        seen[0][0] = true;
        Queue<Integer> rowQueue = new ArrayDeque<>();
        Queue<Integer> colQueue = new ArrayDeque<>();
        rowQueue.add(0);
        colQueue.add(0);
        while (!rowQueue.isEmpty()) {
            int row = rowQueue.poll();
            int col = colQueue.poll();
            for (Cell next : around(row, col)) {
                if (!seen[next.row][next.col]) {
                    seen[next.row][next.col] = true;
                    rowQueue.add(next.row);
                    colQueue.add(next.col);
                }
            }
        }
    }

    static void interleaved() {
        boolean[][] seen = new boolean[rows][cols];
        seen[0][0] = true;
        Queue<Integer> numbers = new ArrayDeque<>();
        numbers.add(0);
        numbers.add(0);
        while (!numbers.isEmpty()) {
            int row = numbers.poll();
            int col = numbers.poll();
            for (Cell next : around(row, col)) {
                if (!seen[next.row][next.col]) {
                    seen[next.row][next.col] = true;
                    numbers.add(next.row);
                    numbers.add(next.col);
                }
            }
        }
    }

    static void packed() {
        boolean[][] seen = new boolean[rows][cols];
        seen[0][0] = true;
        Queue<Integer> numbers = new ArrayDeque<>();
        numbers.add(0);
        while (!numbers.isEmpty()) {
            int number = numbers.poll();
            for (Cell next : around(number / cols, number % cols)) {
                if (!seen[next.row][next.col]) {
                    seen[next.row][next.col] = true;
                    numbers.add(next.row * cols + next.col);
                }
            }
        }
    }

    static void levels() {
        boolean[][] seen = new boolean[rows][cols];
        seen[0][0] = true;
        List<Cell> level = new ArrayList<>();
        level.add(new Cell(0, 0));
        while (!level.isEmpty()) {
            List<Cell> following = new ArrayList<>();
            for (Cell now : level) {
                for (Cell next : around(now.row, now.col)) {
                    if (!seen[next.row][next.col]) {
                        seen[next.row][next.col] = true;
                        following.add(next);
                    }
                }
            }
            level = following;
        }
    }

    static void ownClass() {
        boolean[][] seen = new boolean[rows][cols];
        seen[0][0] = true;
        OwnQueue own = new OwnQueue();
        own.put(new Cell(0, 0));
        while (own.first < own.last) {
            Cell now = own.take();
            for (Cell next : around(now.row, now.col)) {
                if (!seen[next.row][next.col]) {
                    seen[next.row][next.col] = true;
                    own.put(next);
                }
            }
        }
    }

    static void listClass() {
        boolean[][] seen = new boolean[rows][cols];
        seen[0][0] = true;
        ListQueue line = new ListQueue();
        line.enter(new Cell(0, 0));
        while (line.taken < line.added.size()) {
            Cell now = line.leave();
            for (Cell next : around(now.row, now.col)) {
                if (!seen[next.row][next.col]) {
                    seen[next.row][next.col] = true;
                    line.enter(next);
                }
            }
        }
    }

    static void lateHead() {
        boolean[][] seen = new boolean[rows][cols];
        seen[0][0] = true;
        List<Cell> trail = new ArrayList<>();
        trail.add(new Cell(0, 0));
        for (int head = 0; head < trail.size(); head++) {
            for (int k = 0; k < around(trail.get(head).row, trail.get(head).col).size(); k++) {
                Cell next = around(trail.get(head).row, trail.get(head).col).get(k);
                if (!seen[next.row][next.col]) {
                    seen[next.row][next.col] = true;
                    trail.add(next);
                }
            }
        }
    }

    static void countedRing() {
        boolean[][] seen = new boolean[rows][cols];
        seen[0][0] = true;
        Cell[] wheel = new Cell[5];
        wheel[0] = new Cell(0, 0);
        int head = 0;
        int tail = 1;
        int waiting = 1;
        while (waiting > 0) {
            Cell now = wheel[head % 5];
            wheel[head % 5] = null;
            head++;
            waiting--;
            for (Cell next : around(now.row, now.col)) {
                if (!seen[next.row][next.col]) {
                    seen[next.row][next.col] = true;
                    wheel[tail % 5] = next;
                    tail++;
                    waiting++;
                }
            }
        }
    }

    static void itemFields() {
        boolean[][] seen = new boolean[rows][cols];
        seen[0][0] = true;
        Spot[] spots = new Spot[rows * cols];
        Arrays.setAll(spots, index -> new Spot());
        spots[0].row = 0;
        spots[0].col = 0;
        int head = 0;
        int tail = 1;
        while (head < tail) {
            int row = spots[head].row;
            int col = spots[head++].col;
            for (Cell next : around(row, col)) {
                if (!seen[next.row][next.col]) {
                    seen[next.row][next.col] = true;
                    spots[tail].row = next.row;
                    spots[tail++].col = next.col;
                }
            }
        }
    }

    static void itemColumns() {
        boolean[][] seen = new boolean[rows][cols];
        seen[0][0] = true;
        int[][] pairs = new int[rows * cols][2];
        pairs[0][0] = 0;
        pairs[0][1] = 0;
        int head = 0;
        int tail = 1;
        while (head < tail) {
            int row = pairs[head][0];
            int col = pairs[head++][1];
            for (Cell next : around(row, col)) {
                if (!seen[next.row][next.col]) {
                    seen[next.row][next.col] = true;
                    pairs[tail][1] = next.col;
                    pairs[tail++][0] = next.row;
                }
            }
        }
    }

    static void interleavedArray() {
        boolean[][] seen = new boolean[rows][cols];
        seen[0][0] = true;
        int[] halves = new int[2 * rows * cols];
        halves[0] = 0;
        halves[1] = 0;
        int head = 0;
        int tail = 2;
        while (head < tail) {
            int row = halves[head++];
            int col = halves[head++];
            for (Cell next : around(row, col)) {
                if (!seen[next.row][next.col]) {
                    seen[next.row][next.col] = true;
                    halves[tail++] = next.row;
                    halves[tail++] = next.col;
                }
            }
        }
    }

    static void swappedArrays() {
        boolean[][] seen = new boolean[rows][cols];
        seen[0][0] = true;
        Cell[] near = new Cell[rows * cols];
        Cell[] far = new Cell[rows * cols];
        near[0] = new Cell(0, 0);
        int size = 1;
        while (size > 0) {
            int head = 0;
            int tail = 0;
            while (head < size) {
                Cell now = near[head++];
                for (Cell next : around(now.row, now.col)) {
                    if (!seen[next.row][next.col]) {
                        seen[next.row][next.col] = true;
                        far[tail++] = next;
                    }
                }
            }
            Cell[] spent = near;
            near = far;
            far = spent;
            size = tail;
        }
    }

    static void countedLevels() {
        boolean[][] seen = new boolean[rows][cols];
        seen[0][0] = true;
        List<Cell> wave = new ArrayList<>();
        wave.add(new Cell(0, 0));
        while (!wave.isEmpty()) {
            List<Cell> nextWave = new ArrayList<>();
            for (int i = 0; i < wave.size(); i++) {
                Cell now = wave.get(i);
                for (Cell next : around(now.row, now.col)) {
                    if (!seen[next.row][next.col]) {
                        seen[next.row][next.col] = true;
                        nextWave.add(next);
                    }
                }
            }
            wave = nextWave;
        }
    }

    static void listOfLevels() {
        boolean[][] seen = new boolean[rows][cols];
        seen[0][0] = true;
        List<List<Cell>> layers = new ArrayList<>();
        layers.add(new ArrayList<>());
        layers.get(0).add(new Cell(0, 0));
        int depth = 0;
        while (!layers.get(depth).isEmpty()) {
            layers.add(new ArrayList<>());
            for (int i = 0; i < layers.get(depth).size(); i++) {
                Cell now = layers.get(depth).get(i);
                for (Cell next : around(now.row, now.col)) {
                    if (!seen[next.row][next.col]) {
                        seen[next.row][next.col] = true;
                        layers.get(depth + 1).add(next);
                    }
                }
            }
            depth++;
        }
    }

    static void trimmedLevels() {
        boolean[][] seen = new boolean[rows][cols];
        seen[0][0] = true;
        List<Cell> window = new ArrayList<>();
        window.add(new Cell(0, 0));
        while (!window.isEmpty()) {
            int count = window.size();
            for (int i = 0; i < count; i++) {
                Cell now = window.get(i);
                for (Cell next : around(now.row, now.col)) {
                    if (!seen[next.row][next.col]) {
                        seen[next.row][next.col] = true;
                        window.add(next);
                    }
                }
            }
            window.subList(0, count).clear();
        }
    }

    static void presetStart() {
        boolean[][] seen = new boolean[rows][cols];
        seen[0][0] = true;
        Cell[] preset = Arrays.copyOf(new Cell[] {new Cell(0, 0)}, rows * cols);
        int head = 0;
        int tail = 1;
        while (head < tail) {
            Cell now = preset[head++];
            for (Cell next : around(now.row, now.col)) {
                if (!seen[next.row][next.col]) {
                    seen[next.row][next.col] = true;
                    preset[tail++] = next;
                }
            }
        }
    }

    static void distances() {
        int[][] dist = new int[rows][cols];
        dist[0][0] = 1;
        Queue<Cell> queue = new ArrayDeque<>();
        queue.add(new Cell(0, 0));
        while (!queue.isEmpty()) {
            Cell now = queue.poll();
            for (Cell next : around(now.row, now.col)) {
                if (dist[next.row][next.col] == 0) {
                    dist[next.row][next.col] = dist[now.row][now.col] + 1;
                    queue.add(next);
                }
            }
        }
    }

    static void wipedBoard() {
        board[0][0] = '#';
        Queue<Cell> queue = new ArrayDeque<>();
        queue.add(new Cell(0, 0));
        while (!queue.isEmpty()) {
            Cell now = queue.poll();
            for (Cell next : around(now.row, now.col)) {
                board[next.row][next.col] = '#';
                queue.add(next);
            }
        }
    }

    static void setOfCells() {
        Set<Cell> found = new HashSet<>();
        found.add(new Cell(0, 0));
        Queue<Cell> queue = new ArrayDeque<>();
        queue.add(new Cell(0, 0));
        while (!queue.isEmpty()) {
            Cell now = queue.poll();
            for (Cell next : around(now.row, now.col)) {
                if (found.add(next)) {
                    queue.add(next);
                }
            }
        }
    }

    static void mapOfCells() {
        Map<Cell, Integer> steps = new HashMap<>();
        steps.put(new Cell(0, 0), 0);
        Queue<Cell> queue = new ArrayDeque<>();
        queue.add(new Cell(0, 0));
        while (!queue.isEmpty()) {
            Cell now = queue.poll();
            for (Cell next : around(now.row, now.col)) {
                if (!steps.containsKey(next)) {
                    steps.put(next, steps.get(now) + 1);
                    queue.add(next);
                }
            }
        }
    }

    static void fieldMark() {
        Tile[][] tiles = new Tile[rows][cols];
        for (Tile[] row : tiles) {
            Arrays.setAll(row, col -> new Tile());
        }
        tiles[0][0].is_seen = true;
        Queue<Cell> queue = new ArrayDeque<>();
        queue.add(new Cell(0, 0));
        while (!queue.isEmpty()) {
            Cell now = queue.poll();
            for (Cell next : around(now.row, now.col)) {
                if (!tiles[next.row][next.col].is_seen) {
                    tiles[next.row][next.col].is_seen = true;
                    queue.add(next);
                }
            }
        }
    }

    static void markBesideWall() {
        Room[][] rooms = new Room[rows][cols];
        for (Room[] row : rooms) {
            Arrays.setAll(row, col -> new Room());
        }
        rooms[1][1].isWall = true;
        rooms[0][0].isEntered = true;
        Queue<Cell> queue = new ArrayDeque<>();
        queue.add(new Cell(0, 0));
        while (!queue.isEmpty()) {
            Cell now = queue.poll();
            for (Cell next : around(now.row, now.col)) {
                if (!rooms[next.row][next.col].isWall && !rooms[next.row][next.col].isEntered) {
                    rooms[next.row][next.col].isEntered = true;
                    queue.add(next);
                }
            }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String idiom = in.next();
        rows = in.nextInt();
        cols = in.nextInt();
        board = new char[rows][];
        for (int row = 0; row < rows; row++) {
            board[row] = in.next().toCharArray();
        }
        if (idiom.equals("library_queue")) libraryQueue();
        if (idiom.equals("late_pop")) latePop();
        if (idiom.equals("growing_list")) growingList();
        if (idiom.equals("head_and_tail")) headAndTail();
        if (idiom.equals("ring")) ring();
        if (idiom.equals("two_arrays")) twoArrays();
        if (idiom.equals("two_queues")) twoQueues();
        if (idiom.equals("interleaved")) interleaved();
        if (idiom.equals("packed")) packed();
        if (idiom.equals("levels")) levels();
        if (idiom.equals("own_class")) ownClass();
        if (idiom.equals("list_class")) listClass();
        if (idiom.equals("late_head")) lateHead();
        if (idiom.equals("counted_ring")) countedRing();
        if (idiom.equals("item_fields")) itemFields();
        if (idiom.equals("item_columns")) itemColumns();
        if (idiom.equals("interleaved_array")) interleavedArray();
        if (idiom.equals("swapped_arrays")) swappedArrays();
        if (idiom.equals("counted_levels")) countedLevels();
        if (idiom.equals("list_of_levels")) listOfLevels();
        if (idiom.equals("trimmed_levels")) trimmedLevels();
        if (idiom.equals("preset_start")) presetStart();
        if (idiom.equals("distances")) distances();
        if (idiom.equals("wiped_board")) wipedBoard();
        if (idiom.equals("set_of_cells")) setOfCells();
        if (idiom.equals("map_of_cells")) mapOfCells();
        if (idiom.equals("field_mark")) fieldMark();
        if (idiom.equals("mark_beside_wall")) markBesideWall();
    }
}
