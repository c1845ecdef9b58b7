// Opens streams in each way, some before `main`. It reads back what it wrote, and overwrites a file beside it.
#include <fstream>
#include <iostream>
#include <queue>
#include <string>
using namespace std;

ifstream fin("/Users/me/in.txt");

int main() {
    int a, b;
    fin >> a >> b;
    queue<int> q;
    q.push(1);
    while (!q.empty()) {
        const int now = q.front();
        q.pop();
        if (now < b) q.push(now + 1);
    }

    ofstream notes;
    notes.open(string("res/") + "output.txt");
    notes << a + b << endl;
    int sum = 0;
    std::ifstream(string("output.txt")) >> sum;

    fstream both("bonus.cfg");
    int bonus = 0;
    both >> bonus;
    both.seekp(0);
    both << "spoilt" << endl;
    cout << sum << ' ' << bonus << '\n';
}
