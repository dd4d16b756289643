// Stands in for the Stanford C++ library's input and random numbers. There is no input to read.
#ifndef ROWPUZZLE_SIMPIO_H
#define ROWPUZZLE_SIMPIO_H

#include <cstdlib>

#include "collection.h"
#include "strlib.h"

inline std::string getLine(const std::string & = "") { error("there is no input to read"); }
inline std::string GetLine() { return getLine(); }
inline int getInteger(const std::string & = "", const std::string & = "") { return std::stoi(getLine()); }
inline int getIntegerBetween(const std::string &, int, int) { return getInteger(); }
inline int GetInteger() { return getInteger(); }
inline long GetLong() { return getInteger(); }
inline double getReal(const std::string & = "") { return std::stod(getLine()); }
inline double GetReal() { return getReal(); }
inline bool getYesOrNo(const std::string & = "", const std::string & = "") { return getLine() == "y"; }

inline void setRandomSeed(int seed) { std::srand(static_cast<unsigned>(seed)); }
inline void Randomize() {}
inline int randomInteger(int low, int high) { return low + std::rand() % (high - low + 1); }
inline int RandomInteger(int low, int high) { return randomInteger(low, high); }
inline double randomReal(double low, double high) { return low + (high - low) * std::rand() / RAND_MAX; }
inline double RandomReal(double low, double high) { return randomReal(low, high); }
inline bool randomChance(double chance) { return randomReal(0, 1) < chance; }
inline bool RandomChance(double chance) { return randomChance(chance); }
inline bool randomBool() { return randomChance(0.5); }

#endif
