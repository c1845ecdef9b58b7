// Once standard input has been read, a text file that is not called an input is the real one. The program leaves by `exit`.
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <queue>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int a, b;
    cin >> a >> b;
    queue<int> q;
    q.push(1);
    while (!q.empty()) {
        const int now = q.front();
        q.pop();
        if (now < b) q.push(now + 1);
    }
    int first = 0;
    ifstream("table.txt") >> first;
    cout << a + b << ' ' << first << '\n';
    exit(0);
}
