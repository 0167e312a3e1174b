#include "core/text/xml_tags.h"

#include <algorithm>
#include <array>

namespace mazewright {
namespace {

std::string withoutEntities(std::string_view value)
{
    using Entity = std::pair<std::string_view, char>;
    static constexpr std::array entities{Entity("&amp;", '&'), Entity("&lt;", '<'), Entity("&gt;", '>'),
                                         Entity("&quot;", '"'), Entity("&apos;", '\'')};
    std::string plain;
    while (!value.empty()) {
        Entity next(value.substr(0, 1), value.front());
        for (const Entity& entity : entities)
            next = value.starts_with(entity.first) ? entity : next;
        plain += next.second;
        value.remove_prefix(next.first.size());
    }
    return plain;
}

/// Takes the attributes and the ">" off `rest`. Returns whether that is there.
bool takeAttributes(std::string_view& rest, XmlTag& tag)
{
    for (;;) {
        const std::size_t next = rest.find_first_of("\"'>");
        if (next == std::string_view::npos)
            return false;
        std::string_view before = rest.substr(0, next);
        const char quote = rest[next];
        rest.remove_prefix(next + 1);
        if (quote == '>')
            return true;
        const std::size_t end = rest.find(quote);
        if (end == std::string_view::npos)
            return false;
        tag.attributes[takeWord(before, " \t\r\n=")] = withoutEntities(rest.substr(0, end));
        rest.remove_prefix(end + 1);
    }
}

} // namespace

std::string XmlTag::attribute(std::string_view key) const
{
    const auto found = attributes.find(key);
    return found != attributes.end() ? found->second : std::string();
}

std::vector<XmlTag> xmlTagsOf(const Text& text)
{
    std::vector<XmlTag> tags;
    std::string_view rest = text.content();
    int line = 0;
    for (std::size_t open = rest.find('<'); open != std::string_view::npos; open = rest.find('<')) {
        rest.remove_prefix(open + 1);
        while (line + 1 < text.lineCount() && text.line(line + 1).data() < rest.data())
            ++line;
        if (rest.starts_with("!--")) {
            rest.remove_prefix(std::min(rest.find("-->"), rest.size()));
            continue;
        }
        XmlTag tag{.name = rest.substr(0, std::min(rest.find_first_of(" \t\r\n/>"), rest.size())),
                   .line = line};
        rest.remove_prefix(tag.name.size());
        if (!takeAttributes(rest, tag))
            throw text.errorAt(line, 0, "this tag is not closed; the file may be cut off");
        tag.textAfter = rest.substr(0, rest.find('<'));
        // A closing tag has "/" where its name would begin.
        if (!tag.name.empty())
            tags.push_back(std::move(tag));
    }
    return tags;
}

} // namespace mazewright
