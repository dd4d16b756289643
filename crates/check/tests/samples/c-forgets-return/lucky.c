int jump(int row[], int start, int n)
{
    if (start < 0 || start >= n || row[start] < 0) return 0;
    int step = row[start];
    if (step == 0) return 1;
    row[start] = -1;
    if (jump(row, start - step, n)) return 1;
    jump(row, start + step, n);
}
