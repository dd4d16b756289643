// Stands in for the Stanford C++ library's errors.
#ifndef ROWPUZZLE_ERROR_H
#define ROWPUZZLE_ERROR_H

#include <exception>
#include <iostream>
#include <string>

class ErrorException : public std::exception {
public:
    explicit ErrorException(const std::string &message) : message(message) {}
    std::string getMessage() const { return message; }
    const char *what() const noexcept override { return message.c_str(); }

private:
    std::string message;
};

[[noreturn]] inline void error(const std::string &message) { throw ErrorException(message); }
[[noreturn]] inline void Error(const std::string &message) { error(message); }

#endif
