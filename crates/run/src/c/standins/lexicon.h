// Stands in for the Stanford C++ library's Lexicon, which other exercises in the same file may use.
// No list of words is ever read.
#ifndef ROWPUZZLE_LEXICON_H
#define ROWPUZZLE_LEXICON_H

#include "set.h"

class Lexicon : public Set<std::string> {
public:
    Lexicon(const std::string & = "") {}
    void addWordsFromFile(const std::string &) {}
    bool containsWord(const std::string &word) const { return contains(word); }
    bool containsPrefix(const std::string &start) const {
        const auto next = items.lower_bound(start);
        return next != items.end() && startsWith(*next, start);
    }
};

#endif
