#pragma once

#include "core/text/text.h"

#include <map>

// As much of XML as a map from Tiled takes. The installed library depends on no other.
namespace mazewright {

/// An opening tag.
struct XmlTag {
    std::string_view name;
    std::map<std::string_view, std::string> attributes; ///< With their entities decoded.
    std::string_view textAfter;                         ///< Up to the next tag.
    int line = 0;

    /// Empty if it has none of that name.
    [[nodiscard]] std::string attribute(std::string_view key) const;
};

/// In order. They refer to the text. Throws ReadError for one that is not closed.
std::vector<XmlTag> xmlTagsOf(const Text& text);

} // namespace mazewright
