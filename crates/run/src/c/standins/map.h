// Stands in for the Stanford C++ library's Map and HashMap.
#ifndef ROWPUZZLE_MAP_H
#define ROWPUZZLE_MAP_H

#include <map>

#include "vector.h"

template <class K, class V = void> class Map : public RowpuzzleCollection<Map<K, V>, std::map<K, V>> {
public:
    Map() = default;
    Map(std::initializer_list<std::pair<const K, V>> entries) { this->items = entries; }

    void put(const K &key, const V &value) { this->items[key] = value; }
    void add(const K &key, const V &value) { put(key, value); }
    void remove(const K &key) { this->items.erase(key); }
    bool containsKey(const K &key) const { return this->items.count(key) > 0; }
    V get(const K &key) const { return containsKey(key) ? this->items.at(key) : V(); }
    V getValue(const K &key) const { return get(key); }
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
    using Iterator = RowpuzzleIterator<K>;
    Iterator iterator() const {
        const Vector<K> all = keys();
        return Iterator(all.begin(), all.end());
    }
    template <class Function, class... Data> void mapAll(Function visit, Data &...data) const {
        for (auto entry : this->items) visit(entry.first, entry.second, data...);
    }

private:
    mutable Vector<K> listed;
};

// The Map of 2008 names only its values. Its keys are strings.
template <class V> class Map<V, void> : public Map<std::string, V> {
public:
    explicit Map(int = 0) {}
};

template <class K, class V> using HashMap = Map<K, V>;

#endif
