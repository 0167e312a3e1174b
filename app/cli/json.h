#pragma once

#include <mazewright/geometry.h>

#include <nlohmann/json.hpp>

#include <iostream>

namespace mazewright::cli {

using Json = nlohmann::ordered_json;

/// Bytes that are not UTF-8, as a file may have, become U+FFFD.
inline void printJson(const Json& json)
{
    std::cout << json.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n';
}

/// Prints the cells of a path or a graph, which may be millions, with no Json in between.
class CellList {
public:
    void add(Cell cell) { std::cout << next() << '[' << cell.row << ',' << cell.col << ']'; }
    void add(Cell from, Cell to)
    {
        std::cout << next() << "[[" << from.row << ',' << from.col << "],[" << to.row << ',' << to.col
                  << "]]";
    }

private:
    const char* next() { return std::exchange(isEmpty_, false) ? "" : ","; }

    bool isEmpty_ = true;
};

} // namespace mazewright::cli
