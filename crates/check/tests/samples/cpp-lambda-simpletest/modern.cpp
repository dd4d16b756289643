#include "map.h"
#include "stack.h"
#include "testing/SimpleTest.h"

bool isSolvable(int start, const Vector<int> &squares) {
    Map<int, bool> seen;
    Stack<int> trail;
    auto go = [&](auto &&self, int at) -> bool {
        if (at < 0 || at >= squares.size() || seen[at]) return false;
        seen[at] = true;
        trail.push(at);
        return squares[at] == 0 || self(self, at + squares[at]) || self(self, at - squares[at]);
    };
    return go(go, start);
}

STUDENT_TEST("one move") {
    EXPECT(isSolvable(0, {1, 0}));
}
