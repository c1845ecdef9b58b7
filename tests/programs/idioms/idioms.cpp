// One search in each idiom of idioms.txt. The input names the idiom, and then has the board.
#include <iostream>
#include <map>
#include <queue>
#include <set>
#include <string>
#include <vector>

int rows;
int cols;
std::vector<std::string> board;

struct Cell {
    int row;
    int col;
    bool operator<(const Cell &other) const { return row * cols + col < other.row * cols + other.col; }
};

struct Tile {
    bool is_seen = false;
};

struct OwnQueue {
    Cell items[12];
    int first = 0;
    int last = 0;
    void put(Cell item) { items[last++] = item; }
    Cell take() { return items[first++]; }
};

struct ListQueue {
    std::vector<Cell> added;
    size_t taken = 0;
    void enter(Cell item) { added.push_back(item); }
    Cell leave() { return added[taken++]; }
};

struct Room {
    bool is_wall = false;
    bool is_entered = false;
};

std::vector<Cell> around(int row, int col) {
    std::vector<Cell> open;
    for (Cell move : {Cell{-1, 0}, Cell{1, 0}, Cell{0, -1}, Cell{0, 1}}) {
        int r = row + move.row;
        int c = col + move.col;
        if (r >= 0 && r < rows && c >= 0 && c < cols && board[r][c] == '.') {
            open.push_back({r, c});
        }
    }
    return open;
}

void library_queue() {
    bool seen[3][4] = {};
    seen[0][0] = true;
    std::queue<Cell> queue;
    queue.push({0, 0});
    while (!queue.empty()) {
        Cell now = queue.front();
        queue.pop();
        for (Cell next : around(now.row, now.col)) {
            if (!seen[next.row][next.col]) {
                seen[next.row][next.col] = true;
                queue.push(next);
            }
        }
    }
}

void late_pop() {
    bool seen[3][4] = {};
    seen[0][0] = true;
    std::queue<Cell> queue;
    queue.push({0, 0});
    while (!queue.empty()) {
        Cell now = queue.front();
        for (Cell next : around(now.row, now.col)) {
            if (!seen[next.row][next.col]) {
                seen[next.row][next.col] = true;
                queue.push(next);
            }
        }
        queue.pop();
    }
}

void growing_list() {
    bool seen[3][4] = {};
    seen[0][0] = true;
    std::vector<Cell> cells;
    cells.push_back({0, 0});
    size_t head = 0;
    while (head < cells.size()) {
        Cell now = cells[head++];
        for (Cell next : around(now.row, now.col)) {
            if (!seen[next.row][next.col]) {
                seen[next.row][next.col] = true;
                cells.push_back(next);
            }
        }
    }
}

void head_and_tail() {
    bool seen[3][4] = {};
    seen[0][0] = true;
    Cell slots[12];
    int head = 0;
    int tail = 0;
    slots[tail++] = {0, 0};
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

void ring() {
    bool seen[3][4] = {};
    seen[0][0] = true;
    Cell circle[5];
    int head = 0;
    int tail = 0;
    circle[tail] = {0, 0};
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

void two_arrays() {
    bool seen[3][4] = {};
    seen[0][0] = true;
    int row_slots[12];
    int col_slots[12];
    int head = 0;
    int tail = 0;
    row_slots[tail] = 0;
    col_slots[tail++] = 0;
    while (head < tail) {
        int row = row_slots[head];
        int col = col_slots[head++];
        for (Cell next : around(row, col)) {
            if (!seen[next.row][next.col]) {
                seen[next.row][next.col] = true;
                row_slots[tail] = next.row;
                col_slots[tail++] = next.col;
            }
        }
    }
}

void two_queues() {
    bool seen[3][4] = {};
    seen[0][0] = true;
    std::queue<int> row_queue;
    std::queue<int> col_queue;
    row_queue.push(0);
    col_queue.push(0);
    while (!row_queue.empty()) {
        int row = row_queue.front();
        int col = col_queue.front();
        row_queue.pop();
        col_queue.pop();
        for (Cell next : around(row, col)) {
            if (!seen[next.row][next.col]) {
                seen[next.row][next.col] = true;
                row_queue.push(next.row);
                col_queue.push(next.col);
            }
        }
    }
}

void interleaved() {
    bool seen[3][4] = {};
    seen[0][0] = true;
    std::queue<int> numbers;
    numbers.push(0);
    numbers.push(0);
    while (!numbers.empty()) {
        int row = numbers.front();
        numbers.pop();
        int col = numbers.front();
        numbers.pop();
        for (Cell next : around(row, col)) {
            if (!seen[next.row][next.col]) {
                seen[next.row][next.col] = true;
                numbers.push(next.row);
                numbers.push(next.col);
            }
        }
    }
}

void packed() {
    bool seen[3][4] = {};
    seen[0][0] = true;
    std::queue<int> numbers;
    numbers.push(0);
    while (!numbers.empty()) {
        int number = numbers.front();
        numbers.pop();
        for (Cell next : around(number / cols, number % cols)) {
            if (!seen[next.row][next.col]) {
                seen[next.row][next.col] = true;
                numbers.push(next.row * cols + next.col);
            }
        }
    }
}

void levels() {
    bool seen[3][4] = {};
    seen[0][0] = true;
    std::vector<Cell> level;
    level.push_back({0, 0});
    while (!level.empty()) {
        std::vector<Cell> following;
        for (Cell now : level) {
            for (Cell next : around(now.row, now.col)) {
                if (!seen[next.row][next.col]) {
                    seen[next.row][next.col] = true;
                    following.push_back(next);
                }
            }
        }
        level = following;
    }
}

void own_class() {
    bool seen[3][4] = {};
    seen[0][0] = true;
    OwnQueue own;
    own.put({0, 0});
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

void list_class() {
    bool seen[3][4] = {};
    seen[0][0] = true;
    ListQueue line;
    line.enter({0, 0});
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

void late_head() {
    bool seen[3][4] = {};
    seen[0][0] = true;
    std::vector<Cell> trail;
    trail.push_back({0, 0});
    for (size_t head = 0; head < trail.size(); head++) {
        for (size_t k = 0; k < around(trail[head].row, trail[head].col).size(); k++) {
            Cell next = around(trail[head].row, trail[head].col)[k];
            if (!seen[next.row][next.col]) {
                seen[next.row][next.col] = true;
                trail.push_back(next);
            }
        }
    }
}

void counted_ring() {
    bool seen[3][4] = {};
    seen[0][0] = true;
    Cell wheel[5];
    wheel[0] = {0, 0};
    int head = 0;
    int tail = 1;
    int waiting = 1;
    while (waiting > 0) {
        Cell now = wheel[head % 5];
        wheel[head % 5] = {};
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

void item_fields() {
    bool seen[3][4] = {};
    seen[0][0] = true;
    Cell spots[12];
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

void item_columns() {
    bool seen[3][4] = {};
    seen[0][0] = true;
    int pairs[12][2];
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

void interleaved_array() {
    bool seen[3][4] = {};
    seen[0][0] = true;
    int halves[24];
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

void swapped_arrays() {
    bool seen[3][4] = {};
    seen[0][0] = true;
    Cell halves[2][12];
    Cell *near = halves[0];
    Cell *far = halves[1];
    near[0] = {0, 0};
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
        Cell *spent = near;
        near = far;
        far = spent;
        size = tail;
    }
}

void counted_levels() {
    bool seen[3][4] = {};
    seen[0][0] = true;
    std::vector<Cell> wave;
    wave.push_back({0, 0});
    while (!wave.empty()) {
        std::vector<Cell> next_wave;
        for (size_t i = 0; i < wave.size(); i++) {
            Cell now = wave[i];
            for (Cell next : around(now.row, now.col)) {
                if (!seen[next.row][next.col]) {
                    seen[next.row][next.col] = true;
                    next_wave.push_back(next);
                }
            }
        }
        wave = next_wave;
    }
}

void list_of_levels() {
    bool seen[3][4] = {};
    seen[0][0] = true;
    std::vector<Cell> layers[12];
    layers[0].push_back({0, 0});
    int depth = 0;
    while (!layers[depth].empty()) {
        for (size_t i = 0; i < layers[depth].size(); i++) {
            Cell now = layers[depth][i];
            for (Cell next : around(now.row, now.col)) {
                if (!seen[next.row][next.col]) {
                    seen[next.row][next.col] = true;
                    layers[depth + 1].push_back(next);
                }
            }
        }
        depth++;
    }
}

void trimmed_levels() {
    bool seen[3][4] = {};
    seen[0][0] = true;
    std::vector<Cell> window;
    window.push_back({0, 0});
    while (!window.empty()) {
        int count = window.size();
        for (int i = 0; i < count; i++) {
            Cell now = window[i];
            for (Cell next : around(now.row, now.col)) {
                if (!seen[next.row][next.col]) {
                    seen[next.row][next.col] = true;
                    window.push_back(next);
                }
            }
        }
        window.erase(window.begin(), window.begin() + count);
    }
}

void preset_start() {
    bool seen[3][4] = {};
    seen[0][0] = true;
    Cell preset[12] = {{0, 0}};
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

void distances() {
    int dist[3][4] = {};
    dist[0][0] = 1;
    std::queue<Cell> queue;
    queue.push({0, 0});
    while (!queue.empty()) {
        Cell now = queue.front();
        queue.pop();
        for (Cell next : around(now.row, now.col)) {
            if (dist[next.row][next.col] == 0) {
                dist[next.row][next.col] = dist[now.row][now.col] + 1;
                queue.push(next);
            }
        }
    }
}

void wiped_board() {
    board[0][0] = '#';
    std::queue<Cell> queue;
    queue.push({0, 0});
    while (!queue.empty()) {
        Cell now = queue.front();
        queue.pop();
        for (Cell next : around(now.row, now.col)) {
            board[next.row][next.col] = '#';
            queue.push(next);
        }
    }
}

void set_of_cells() {
    std::set<Cell> found;
    found.insert({0, 0});
    std::queue<Cell> queue;
    queue.push({0, 0});
    while (!queue.empty()) {
        Cell now = queue.front();
        queue.pop();
        for (Cell next : around(now.row, now.col)) {
            if (found.insert(next).second) {
                queue.push(next);
            }
        }
    }
}

void map_of_cells() {
    std::map<Cell, int> steps;
    steps[{0, 0}] = 0;
    std::queue<Cell> queue;
    queue.push({0, 0});
    while (!queue.empty()) {
        Cell now = queue.front();
        queue.pop();
        for (Cell next : around(now.row, now.col)) {
            if (!steps.count(next)) {
                steps[next] = steps[now] + 1;
                queue.push(next);
            }
        }
    }
}

void field_mark() {
    Tile tiles[3][4];
    tiles[0][0].is_seen = true;
    std::queue<Cell> queue;
    queue.push({0, 0});
    while (!queue.empty()) {
        Cell now = queue.front();
        queue.pop();
        for (Cell next : around(now.row, now.col)) {
            if (!tiles[next.row][next.col].is_seen) {
                tiles[next.row][next.col].is_seen = true;
                queue.push(next);
            }
        }
    }
}

void mark_beside_wall() {
    Room rooms[3][4];
    rooms[1][1].is_wall = true;
    rooms[0][0].is_entered = true;
    std::queue<Cell> queue;
    queue.push({0, 0});
    while (!queue.empty()) {
        Cell now = queue.front();
        queue.pop();
        for (Cell next : around(now.row, now.col)) {
            if (!rooms[next.row][next.col].is_wall && !rooms[next.row][next.col].is_entered) {
                rooms[next.row][next.col].is_entered = true;
                queue.push(next);
            }
        }
    }
}

int main() {
    std::string idiom;
    std::cin >> idiom >> rows >> cols;
    board.resize(rows);
    for (std::string &row : board) {
        std::cin >> row;
    }
    if (idiom == "library_queue") library_queue();
    if (idiom == "late_pop") late_pop();
    if (idiom == "growing_list") growing_list();
    if (idiom == "head_and_tail") head_and_tail();
    if (idiom == "ring") ring();
    if (idiom == "two_arrays") two_arrays();
    if (idiom == "two_queues") two_queues();
    if (idiom == "interleaved") interleaved();
    if (idiom == "packed") packed();
    if (idiom == "levels") levels();
    if (idiom == "own_class") own_class();
    if (idiom == "list_class") list_class();
    if (idiom == "late_head") late_head();
    if (idiom == "counted_ring") counted_ring();
    if (idiom == "item_fields") item_fields();
    if (idiom == "item_columns") item_columns();
    if (idiom == "interleaved_array") interleaved_array();
    if (idiom == "swapped_arrays") swapped_arrays();
    if (idiom == "counted_levels") counted_levels();
    if (idiom == "list_of_levels") list_of_levels();
    if (idiom == "trimmed_levels") trimmed_levels();
    if (idiom == "preset_start") preset_start();
    if (idiom == "distances") distances();
    if (idiom == "wiped_board") wiped_board();
    if (idiom == "set_of_cells") set_of_cells();
    if (idiom == "map_of_cells") map_of_cells();
    if (idiom == "field_mark") field_mark();
    if (idiom == "mark_beside_wall") mark_beside_wall();
}
