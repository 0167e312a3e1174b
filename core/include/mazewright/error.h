#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace mazewright {

/// A place in a text file, counted from 1.
struct TextPosition {
    int line = 1;
    int column = 1;
};

/// A request that cannot be met. what() gives the reason in words fit for a user.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A file that cannot be read as a maze or a level.
class ReadError : public Error {
public:
    enum class Cause : std::uint8_t {
        Malformed,
        AmbiguousWall, ///< Naming the wall symbols settles it.
        LooksCutOff,   ///< Naming the format reads it as it stands.
        RotationFile,  ///< The companion of a level, not the level.
    };

    ReadError(TextPosition position, const std::string& message, Cause cause = Cause::Malformed)
        : Error(message), position_(position), cause_(cause)
    {
    }

    [[nodiscard]] TextPosition position() const { return position_; }
    [[nodiscard]] Cause cause() const { return cause_; }

private:
    TextPosition position_;
    Cause cause_;
};

} // namespace mazewright
