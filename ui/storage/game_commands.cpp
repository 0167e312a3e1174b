#include "ui/storage/game_commands.h"

#include <QSettings>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

constexpr QLatin1StringView gameCommandsKey("gameCommands");

template <class Test>
std::optional<GameCommand> findGameCommand(Test test)
{
    for (const QVariant& entry : QSettings().value(gameCommandsKey).toList()) {
        if (const QVariantMap map = entry.toMap(); test(map))
            return GameCommand{map.value(u"line"_s).toString(), map.value(u"folder"_s).toString(),
                               map.value(u"readsAnExport"_s).toBool()};
    }
    return std::nullopt;
}

} // namespace

std::optional<GameCommand> gameCommandFor(const QString& levelsFolder)
{
    return findGameCommand([&](const QVariantMap& map) { return map.value(u"levels"_s) == levelsFolder; });
}

std::optional<GameCommand> gameCommandAround(const QString& levelsFolder)
{
    return findGameCommand([&](const QVariantMap& map) {
        return (levelsFolder + u'/').startsWith(map.value(u"folder"_s).toString() + u'/');
    });
}

void rememberGameCommand(const QString& levelsFolder, const GameCommand& command)
{
    QVariantList all = QSettings().value(gameCommandsKey).toList();
    all.removeIf([&](const QVariant& entry) { return entry.toMap().value(u"levels"_s) == levelsFolder; });
    all.prepend(QVariantMap{{u"levels"_s, levelsFolder},
                            {u"line"_s, command.line},
                            {u"folder"_s, command.folder},
                            {u"readsAnExport"_s, command.readsAnExport}});
    QSettings().setValue(gameCommandsKey, all);
}

} // namespace mazewright
