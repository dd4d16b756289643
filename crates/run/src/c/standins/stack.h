// Stands in for the Stanford C++ library's Stack and Queue.
#ifndef ROWPUZZLE_STACK_H
#define ROWPUZZLE_STACK_H

#include "vector.h"

template <class T> class Stack : public Vector<T> {
public:
    using Vector<T>::Vector;
    void push(const T &value) { this->add(value); }
    T pop() { return this->removeBack(); }
    T peek() const { return this->back(); }
    T top() const { return peek(); }
};

template <class T> class Queue : public Vector<T> {
public:
    using Vector<T>::Vector;
    void enqueue(const T &value) { this->add(value); }
    T dequeue() { return this->remove(0); }
    T peek() const { return this->front(); }
};

#endif
