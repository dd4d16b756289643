// Stands in for the Stanford C++ library's Set and HashSet.
#ifndef ROWPUZZLE_SET_H
#define ROWPUZZLE_SET_H

#include <set>

#include "vector.h"

template <class T> class Set : public RowpuzzleCollection<Set<T>, std::set<T>> {
public:
    Set() = default;
    Set(std::initializer_list<T> values) { this->items = values; }

    void add(const T &value) { this->items.insert(value); }
    void insert(const T &value) { add(value); }
    void remove(const T &value) { this->items.erase(value); }
    bool contains(const T &value) const { return this->items.count(value) > 0; }
    T first() const {
        if (this->isEmpty()) error("Set::first: the set is empty");
        return *this->begin();
    }

    bool isSubsetOf(const Set &other) const { return Set(*this).subtract(other).isEmpty(); }
    Set &unionWith(const Set &other) { return *this += other; }
    Set &intersect(const Set &other) { return subtract(Set(*this).subtract(other)); }
    Set &intersectWith(const Set &other) { return intersect(other); }
    Set &subtract(Set other) {
        for (const T &value : other) remove(value);
        return *this;
    }

    Set &operator,(const T &value) { return *this += value; }
    Set &operator+=(const T &value) {
        add(value);
        return *this;
    }
    Set &operator+=(const Set &values) {
        for (const T &value : values) add(value);
        return *this;
    }
    Set &operator-=(const T &value) {
        remove(value);
        return *this;
    }
    Set operator+(const T &value) const { return Set(*this) += value; }
    Set operator+(const Set &values) const { return Set(*this) += values; }
    Set operator-(const T &value) const { return Set(*this) -= value; }
};

template <class T> using HashSet = Set<T>;

#endif
