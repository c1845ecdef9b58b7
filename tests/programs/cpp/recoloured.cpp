#include <cstdio>
#include <queue>
#include <utility>

const int dr[4] = {-1, 1, 0, 0};
const int dc[4] = {0, 0, -1, 1};
int n;
char colours[101][101];
char merged[101][101];

int count_regions(char board[][101]) {
    bool seen[101][101] = {};
    int regions = 0;
    for (int start = 0; start < n * n; start++) {
        if (seen[start / n][start % n]) continue;
        regions++;
        std::queue<std::pair<int, int>> queue;
        queue.push({start / n, start % n});
        seen[start / n][start % n] = true;
        while (!queue.empty()) {
            const int r = queue.front().first;
            const int c = queue.front().second;
            queue.pop();
            for (int k = 0; k < 4; k++) {
                const int nr = r + dr[k];
                const int nc = c + dc[k];
                if (nr < 0 || nr >= n || nc < 0 || nc >= n || board[nr][nc] != board[r][c] || seen[nr][nc]) continue;
                seen[nr][nc] = true;
                queue.push({nr, nc});
            }
        }
    }
    return regions;
}

int main() {
    if (scanf("%d", &n) != 1) return 1;
    for (int r = 0; r < n; r++) {
        if (scanf("%100s", colours[r]) != 1) return 1;
        for (int c = 0; c < n; c++) merged[r][c] = colours[r][c] == 'G' ? 'R' : colours[r][c];
    }
    const int regions = count_regions(colours);
    printf("%d %d\n", regions, count_regions(merged));
}
