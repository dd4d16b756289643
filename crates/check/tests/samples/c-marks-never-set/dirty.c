static int go(int at, const int *squares, int n, int *seen)
{
    if (at < 0 || at >= n || seen[at]) return 0;
    seen[at] = 1;
    return at == n - 1 || go(at + squares[at], squares, n, seen) || go(at - squares[at], squares, n, seen);
}

int Solvable(int start, const int *squares, int n)
{
    int seen[100];
    return go(start, squares, n, seen);
}
