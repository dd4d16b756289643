// Stands in for the Stanford C++ library's string functions, under their old and new names.
#ifndef ROWPUZZLE_STRLIB_H
#define ROWPUZZLE_STRLIB_H

#include <cctype>
#include <sstream>
#include <string>

inline std::string integerToString(int value) { return std::to_string(value); }
inline std::string IntegerToString(int value) { return std::to_string(value); }
inline std::string realToString(double value) { return std::to_string(value); }
inline std::string RealToString(double value) { return std::to_string(value); }
inline std::string boolToString(bool value) { return value ? "true" : "false"; }
inline std::string charToString(char value) { return std::string(1, value); }
inline int stringToInteger(const std::string &text) { return std::stoi(text); }
inline int StringToInteger(const std::string &text) { return std::stoi(text); }
inline double stringToReal(const std::string &text) { return std::stod(text); }
inline double StringToReal(const std::string &text) { return std::stod(text); }
inline bool startsWith(const std::string &text, const std::string &start) { return text.rfind(start, 0) == 0; }

inline std::string toLowerCase(std::string text) {
    for (char &letter : text) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return text;
}

inline std::string toUpperCase(std::string text) {
    for (char &letter : text) letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    return text;
}

inline std::string ConvertToLowerCase(const std::string &text) { return toLowerCase(text); }
inline std::string ConvertToUpperCase(const std::string &text) { return toUpperCase(text); }

inline std::string trim(const std::string &text) {
    const auto first = text.find_first_not_of(" \t\r\n");
    return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(" \t\r\n") - first + 1);
}

#endif
