// Stands in for the Stanford C++ library's Vector. Like it, this checks every index.
#ifndef ROWPUZZLE_VECTOR_H
#define ROWPUZZLE_VECTOR_H

#include <deque>
#include <type_traits>
#include <vector>

#include "collection.h"
#include "strlib.h"

// std::vector<bool> is packed, and cannot hand out a bool&.
template <class T>
using RowpuzzleSequence = typename std::conditional<std::is_same<T, bool>::value, std::deque<T>, std::vector<T>>::type;

template <class T> class Vector : public RowpuzzleCollection<Vector<T>, RowpuzzleSequence<T>> {
public:
    Vector() = default;
#ifdef ROWPUZZLE_STANFORD_2008
    // The number was only a hint of the size to come.
    explicit Vector(int) {}
#else
    explicit Vector(int count) { this->items.resize(count); }
#endif
    Vector(int count, T value) { this->items.assign(count, value); }
    Vector(std::initializer_list<T> values) { this->items = values; }
    Vector(const std::vector<T> &values) { this->items.assign(values.begin(), values.end()); }
    // A template, so that Vector(0, 0) is no range of null pointers.
    template <class U> Vector(const U *first, const U *last) { this->items.assign(first, last); }

    T &operator[](int at) { return this->items[checked(at)]; }
    const T &operator[](int at) const { return this->items[checked(at)]; }
    const T &get(int at) const { return (*this)[at]; }
    const T &getAt(int at) const { return (*this)[at]; }
    const T &front() const { return get(0); }
    const T &back() const { return get(this->size() - 1); }
    void set(int at, const T &value) { (*this)[at] = value; }
    void setAt(int at, const T &value) { set(at, value); }

    void add(const T &value) { this->items.push_back(value); }
    void push_back(const T &value) { add(value); }
    Vector &addAll(const Vector &values) { return *this += values; }
    void insertAt(int at, const T &value) { insert(at, value); }
    void insert(int at, const T &value) {
        rowpuzzle_check_index(at, this->size() + 1);
        this->items.insert(this->begin() + at, value);
    }

    T removeAt(int at) { return remove(at); }
    T removeBack() { return remove(this->size() - 1); }
    T pop_back() { return removeBack(); }
    T remove(int at) {
        T value = get(at);
        this->items.erase(this->begin() + at);
        return value;
    }

    bool contains(const T &value) const { return indexOf(value) >= 0; }
    int indexOf(const T &value) const {
        for (int at = 0; at < this->size(); at++)
            if (get(at) == value) return at;
        return -1;
    }

    Vector subList(int first) const { return subList(first, this->size() - first); }
    Vector subList(int first, int count) const {
        Vector part;
        for (int at = first; at < first + count; at++) part.add(get(at));
        return part;
    }

    Vector &operator,(const T &value) { return *this += value; }
    Vector &operator+=(const T &value) {
        add(value);
        return *this;
    }
    Vector &operator+=(Vector values) {
        for (const T &value : values) add(value);
        return *this;
    }
    Vector operator+(const T &value) const { return Vector(*this) += value; }
    Vector operator+(const Vector &values) const { return Vector(*this) += values; }

private:
    int checked(int at) const {
        rowpuzzle_check_index(at, this->size());
        return at;
    }
};

#endif
