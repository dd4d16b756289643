#include <vector>
template <class Row> bool hop(Row row, int at) {
    if (at < 0 || at >= (int)row.size() || row[at] < 0) return false;
    int by = row[at];
    row[at] = -1;
    return by == 0 || hop(row, at + by) || hop(row, at - by);
}
int main() {
    std::vector<int> row = {3, 2, 1, 3, 0};
    return hop(row, 0);
}
