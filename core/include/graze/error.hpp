#pragma once

#include <stdexcept>

namespace graze {

/// Thrown for input that has no meaning, such as a NaN or a negative radius. The message says where and why.
class InvalidInput : public std::invalid_argument {
public:
    using std::invalid_argument::invalid_argument;
};

}  // namespace graze
