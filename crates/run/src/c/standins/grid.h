// Stands in for the Stanford C++ library's Grid, which other exercises in the same file may use.
#ifndef ROWPUZZLE_GRID_H
#define ROWPUZZLE_GRID_H

#include "vector.h"

template <class T> class Grid : public Vector<Vector<T>> {
public:
    Grid() = default;
    Grid(int rows, int columns, T value = T()) : Vector<Vector<T>>(rows, Vector<T>(columns, value)) {}
    Grid(std::initializer_list<Vector<T>> rows) : Vector<Vector<T>>(rows) {}

    void resize(int rows, int columns) { *this = Grid(rows, columns); }
    int numRows() const { return this->size(); }
    int numCols() const { return this->isEmpty() ? 0 : this->front().size(); }
    bool inBounds(int row, int column) const { return row >= 0 && row < numRows() && column >= 0 && column < numCols(); }
    T get(int row, int column) const { return (*this)[row][column]; }
    void set(int row, int column, const T &value) { (*this)[row][column] = value; }
    T getAt(int row, int column) const { return get(row, column); }
    void setAt(int row, int column, const T &value) { set(row, column, value); }
    T &operator()(int row, int column) { return (*this)[row][column]; }
};

#endif
