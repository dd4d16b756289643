#include <vector>
using Row = std::vector<int>;

namespace game {
class Solution {
    bool canReach(const Row &arr, int start, std::vector<bool> &seen, int depth = 0);
};

bool Solution::canReach(const Row &arr, int start, std::vector<bool> &seen, int depth) {
    if (start < 0 || start >= (int)arr.size() || seen[start]) return false;
    seen[start] = true;
    return arr[start] == 0 || this->canReach(arr, start + arr[start], seen, depth + 1) || canReach(arr, start - arr[start], seen, depth + 1);
}
}
