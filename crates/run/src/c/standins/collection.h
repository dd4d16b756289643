// What the stand-ins for the Stanford C++ library's collections share.
#ifndef ROWPUZZLE_COLLECTION_H
#define ROWPUZZLE_COLLECTION_H

#include <vector>

#include "error.h"

// The library of 2008 is known by its genlib.h, which each of its other headers includes too.
#if defined ROWPUZZLE_STANFORD_2008 || defined ROWPUZZLE_LENIENT
#define ROWPUZZLE_OLD_NAMES
#include "genlib.h"
#endif

// The older library's way through a collection.
template <class T> class RowpuzzleIterator {
public:
    RowpuzzleIterator() = default;
    template <class At> RowpuzzleIterator(At first, At last) : items(first, last) {}
    bool hasNext() const { return done < items.size(); }
    T next() { return items.at(done++); }

private:
    std::vector<T> items;
    std::size_t done = 0;
};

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
    using Iterator = RowpuzzleIterator<typename Items::value_type>;
#ifdef ROWPUZZLE_OLD_NAMES
    Iterator iterator() const { return Iterator(begin(), end()); }
#else
    using iterator = typename Items::iterator;
#endif
    template <class Function, class... Data> void mapAll(Function visit, Data &...data) const {
        for (auto item : items) visit(item, data...);
    }
    std::string toString() const { return "{" + std::to_string(size()) + " items}"; }

    friend std::ostream &operator<<(std::ostream &out, const RowpuzzleCollection &all) { return out << all.toString(); }
    friend std::istream &operator>>(std::istream &in, RowpuzzleCollection &) { return in; }

protected:
    Items items;
};

#endif
