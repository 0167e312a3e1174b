#include "core/game/added_attributes.h"

#include "core/game/level_class.h"
#include "core/model/words.h"

#include <set>

namespace mazewright {
namespace {

using AttributeNames = std::set<std::string_view>;

AttributeNames attributesSetIn(std::span<const PythonStatement> body)
{
    AttributeNames names;
    for (const PythonStatement& statement : body) {
        if (statement.tokens.size() > 2 && !statement.valueOf(statement.tokens[2]).empty())
            names.insert(statement.tokens[2]);
    }
    return names;
}

} // namespace

std::string doubtAboutAddedAttributes(std::span<const PythonStatement> statements, std::string_view className)
{
    // The game never reads the first, and the level's own checks see to the rest.
    AttributeNames provided{"fruitStart"};
    for (const ClassAttribute& attribute : attributesOf({}))
        provided.insert(attribute.name);
    std::optional<AttributeNames> ofFirstLevel;
    for (std::size_t at = 0; at < statements.size(); ++at) {
        if (!statements[at].startsWith({"class"}) || statements[at].tokens.size() < 2)
            continue;
        AttributeNames names = attributesSetIn(blockUnder(statements, at));
        const std::string_view name = statements[at].tokens[1];
        if (name != "MazeBase" && names.contains("name") && !ofFirstLevel)
            ofFirstLevel = names;
        if (name == className || name == "MazeBase")
            provided.merge(names);
    }
    for (const std::string_view attribute : ofFirstLevel.value_or(AttributeNames())) {
        if (!provided.contains(attribute))
            return concat("its class ", className, " lacks self.", attribute,
                          ", which the game's first level has, so the game may stop there; add it");
    }
    return {};
}

} // namespace mazewright
