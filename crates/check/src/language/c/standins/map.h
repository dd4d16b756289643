// Stands in for the Stanford C++ library's Map and HashMap.
#ifndef ROWPUZZLE_MAP_H
#define ROWPUZZLE_MAP_H

#include <map>

#include "vector.h"

template <class K, class V> class Map : public RowpuzzleCollection<Map<K, V>, std::map<K, V>> {
public:
    Map() = default;
    Map(std::initializer_list<std::pair<const K, V>> entries) { this->items = entries; }

    void put(const K &key, const V &value) { this->items[key] = value; }
    void add(const K &key, const V &value) { put(key, value); }
    void remove(const K &key) { this->items.erase(key); }
    bool containsKey(const K &key) const { return this->items.count(key) > 0; }
    V get(const K &key) const { return containsKey(key) ? this->items.at(key) : V(); }
    V &operator[](const K &key) { return this->items[key]; }
    V operator[](const K &key) const { return get(key); }

    Vector<K> keys() const {
        Vector<K> all;
        for (const auto &entry : this->items) all.add(entry.first);
        return all;
    }

    // A loop over a Map gives its keys.
    typename RowpuzzleSequence<K>::iterator begin() const { return (listed = keys()).begin(); }
    typename RowpuzzleSequence<K>::iterator end() const { return listed.end(); }

private:
    mutable Vector<K> listed;
};

template <class K, class V> using HashMap = Map<K, V>;

#endif
