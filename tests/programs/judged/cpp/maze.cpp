// Solves `maze`, but only if it is run as a judge would run it, and only into output.txt.
#include "files.h"
#include <bits/stdc++.h>
using namespace std;

int main() {
    ifstream fin("res/board.txt");
    ofstream fout("output.txt");
#ifndef ONLINE_JUDGE
    fout << "Testing at home\n";
#endif
    const int open_cell = '0' + number_in("open_cell.cfg");
    int n, m;
    fin >> n >> m;
    vector<string> board(n);
    for (string& row : board) fin >> row;

    const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
    vector<vector<int>> dist(n, vector<int>(m));
    queue<pair<int, int>> q;
    dist[0][0] = 1;
    q.push({0, 0});
    while (!q.empty()) {
        const int r = q.front().first, c = q.front().second;
        q.pop();
        for (int d = 0; d < 4; d++) {
            const int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
            if (board[nr][nc] != open_cell || dist[nr][nc] != 0) continue;
            dist[nr][nc] = dist[r][c] + 1;
            q.push({nr, nc});
        }
    }
    fout << dist[n - 1][m - 1] << '\n';
}
