// Stands in for the Stanford C++ library's console and windows. Nothing is ever drawn.
#ifndef ROWPUZZLE_CONSOLE_H
#define ROWPUZZLE_CONSOLE_H

#include "strlib.h"
#include "vector.h"

inline void clearConsole() {}
inline void setConsoleSize(double, double) {}
inline void setConsoleFont(const std::string &) {}
inline void setConsoleEcho(bool) {}
inline void setConsoleWindowTitle(const std::string &) {}
inline void pause(double) {}

class GWindow {
public:
    GWindow(double = 0, double = 0) {}
    void setTitle(const std::string &) {}
    void setVisible(bool) {}
    void close() {}
};

#endif
