#include "core/model/words.h"

#include <charconv>

namespace mazewright {

std::string toText(double number)
{
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr};
}

std::string toText(Cell cell)
{
    return concat("(", cell.row, ", ", cell.col, ")");
}

std::string toText(Size size)
{
    return concat(size.rows, " x ", size.cols);
}

std::string toText(Direction direction)
{
    static constexpr std::array names{"north", "east", "south", "west"};
    return names[static_cast<std::size_t>(direction)];
}

std::string counted(std::int64_t count, std::string_view noun)
{
    return concat(count, " ", noun, count == 1 ? "" : "s");
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator)
{
    std::string text;
    for (const std::string& part : parts) {
        if (!text.empty())
            text += separator;
        text += part;
    }
    return text;
}

} // namespace mazewright
