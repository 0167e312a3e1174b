#pragma once

#include <mazewright/geometry.h>

#include <concepts>
#include <string>
#include <string_view>
#include <vector>

// Small pieces of the messages that core gives to users.
namespace mazewright {

inline std::string toText(std::string_view text)
{
    return std::string(text);
}

template <std::integral Number>
std::string toText(Number number)
{
    return std::to_string(number);
}

/// With as few digits as read back exactly.
std::string toText(double number);
/// "(4, 7)"
std::string toText(Cell cell);
/// "10 x 20"
std::string toText(Size size);
/// "north"
std::string toText(Direction direction);

/// Text goes in as it is. A string for each literal would be much of what the compiler has to do.
template <class Part>
void appendText(std::string& whole, const Part& part)
{
    if constexpr (std::convertible_to<const Part&, std::string_view>)
        whole += std::string_view(part);
    else
        whole += toText(part);
}

template <class... Parts>
std::string concat(const Parts&... parts)
{
    std::string whole;
    (appendText(whole, parts), ...);
    return whole;
}

/// "1 loop", "2 loops"
std::string counted(std::int64_t count, std::string_view noun);
std::string joined(const std::vector<std::string>& parts, std::string_view separator);

} // namespace mazewright
