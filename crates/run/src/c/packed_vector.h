// Before release 15, libstdc++ checks no index of a vector<bool>, except in its debug mode, which
// takes twice as long to compile and to run. A sanitizer cannot see one bit too many either.
#ifndef ROWPUZZLE_PACKED_VECTOR_H
#define ROWPUZZLE_PACKED_VECTOR_H

#include <vector>

#if defined _GLIBCXX_RELEASE && _GLIBCXX_RELEASE < 15
template <> inline std::vector<bool>::reference std::vector<bool>::operator[](size_type __n) {
    __glibcxx_assert(__n < this->size());
    return begin()[__n];
}

template <> inline bool std::vector<bool>::operator[](size_type __n) const {
    __glibcxx_assert(__n < this->size());
    return begin()[__n];
}
#endif

#endif
