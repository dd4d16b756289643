#include "genlib.h"
#include "lexicon.h"
#include "simpio.h"
#include "vector.h"

void ListWords(string digits, Lexicon &lex) {
    if (lex.containsPrefix(digits)) cout << ConvertToUpperCase(digits) << endl;
}

bool Solvable(int start, Vector<int> &squares) {
    if (start < 0 || start >= squares.size() || squares[start] < 0) return false;
    if (start == squares.size() - 1) return true;
    Vector<int> copy(squares.size());
    foreach (int square in squares) {
        copy.add(square);
    }
    copy.setAt(start, -1);
    return Solvable(start + squares[start], copy) || Solvable(start - squares[start], copy);
}

int main() {
    Vector<int> squares;
    squares.add(GetInteger());
    Vector<int>::Iterator it = squares.iterator();
    while (it.hasNext()) cout << it.next() << endl;
    return 0;
}
