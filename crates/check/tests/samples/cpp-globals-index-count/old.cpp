#import <iostream>
#include <cstring>
#include <algorithm>
#include "Vector.h"
using namespace std;

int index = 0;
int count = 0;
int length;

bool Solvable(int start, int *squares) {
    count++;
    index = start;
    if (start < 0 || start >= length || squares[start] < 0) return false;
    int step = squares[start];
    squares[start] = -1;
    bool won = step == 0 || Solvable(start + step, squares) || Solvable(start - step, squares);
    squares[start] = step;
    return won;
}

int main() {
    cin >> length;
    cout << Solvable(0, new int[length]) << count;
}
