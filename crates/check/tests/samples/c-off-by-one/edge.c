int solvable(int start, int squares[], int size)
{
    if (start < 0 || start > size || squares[start] < 0) return 0;
    int step = squares[start];
    squares[start] = -1;
    int won = step == 0 || solvable(start + step, squares, size) || solvable(start - step, squares, size);
    squares[start] = step;
    return won;
}
