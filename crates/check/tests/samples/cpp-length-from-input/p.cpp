#include <iostream>
#include <vector>
int n;
bool Solvable(int start, std::vector<int> squares) {
    if (start < 0 || start >= n || squares[start] < 0) return false;
    int step = squares[start];
    squares[start] = -1;
    return start == n - 1 || Solvable(start + step, squares) || Solvable(start - step, squares);
}
int main() { std::cin >> n; }
