// What the stand-ins for the Stanford C++ library's collections share.
#ifndef ROWPUZZLE_COLLECTION_H
#define ROWPUZZLE_COLLECTION_H

#include "error.h"

// The checker knows an index that is out of range by the first words.
inline void rowpuzzle_check_index(int at, int limit) {
    if (at < 0 || at >= limit)
        error("rowpuzzle: out of range: index " + std::to_string(at) + " in a collection of " + std::to_string(limit));
}

// Printing gives only the size: a solution's debug output is never looked at.
template <class Self, class Items> class RowpuzzleCollection {
public:
    int size() const { return static_cast<int>(items.size()); }
    bool isEmpty() const { return items.empty(); }
    void clear() { items.clear(); }
    bool equals(const Self &other) const { return items == other.items; }
    bool operator==(const RowpuzzleCollection &other) const { return items == other.items; }
    bool operator!=(const RowpuzzleCollection &other) const { return items != other.items; }
    bool operator<(const RowpuzzleCollection &other) const { return items < other.items; }
    typename Items::iterator begin() { return items.begin(); }
    typename Items::iterator end() { return items.end(); }
    typename Items::const_iterator begin() const { return items.begin(); }
    typename Items::const_iterator end() const { return items.end(); }
    std::string toString() const { return "{" + std::to_string(size()) + " items}"; }

    friend std::ostream &operator<<(std::ostream &out, const RowpuzzleCollection &all) { return out << all.toString(); }
    friend std::istream &operator>>(std::istream &in, RowpuzzleCollection &) { return in; }

protected:
    Items items;
};

#endif
