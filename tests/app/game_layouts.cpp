#include "tests/app/game_layouts.h"

#include "core/game/arcade.h"
#include "core/game/game_export.h"
#include "core/game/maze_data.h"
#include "tests/support/suite.h"
#include "ui/system/qt_text.h"

#include <QDir>

namespace mazewright::test {

void addGameLayouts()
{
    QTest::addColumn<GameLayout>("layout");
    const auto add = [](const char* title, const GameLayout& layout) { QTest::newRow(title) << layout; };
    add("stock", {});
    add("folder in the class", {.levels = "assets/maze", .name = "'assets/maze/mine'"});
    add("folder joined in the class",
        {.levels = "assets/maze", .name = "os.path.join('assets', 'maze', 'mine')"});
    add("folder in the script", {.levels = "assets/maze", .file = "'assets/maze/' + name"});
    add("src, run from the project",
        {.code = "src", .levels = "assets/maze", .script = "src/main.py", .file = "f'assets/maze/{name}'"});
    add("src, run from there", {.code = "src",
                                .levels = "levels",
                                .working = "src",
                                .script = "src/main.py",
                                .file = "os.path.join('..', 'levels', name)"});
    add("run from a folder that is never named",
        {.code = "code", .levels = "data", .working = "data", .script = "code/main.py"});
    add("package under main.py", {.code = "src/game", .script = "main.py", .module = "src.game.mazedata"});
    add("package with relative imports",
        {.code = "game", .script = "game/__main__.py", .module = ".mazedata"});
}

void layOutGame(const GameLayout& layout, const QString& folder)
{
    const QDir project(folder);
    for (const QString& part : {layout.code, layout.levels, layout.working})
        project.mkpath(part);
    const Level mine = generateArcadeLevel(2);
    saveFiles(levelFiles(mine, toPath(project.filePath(layout.levels + "/mine.txt"))));
    const std::string classes =
        withLevelClass(contentOf(fixturePath("game/mazedata.py")), "mine", setupOf(mine), Listing::AsItIs);
    writeFile(project.filePath(layout.code + "/mazedata.py"),
              "import os\n" + toQt(classes).replace("'mine'", layout.name).toStdString());
    writeFile(project.filePath(layout.working + "/sprites.png"), "");
    const QString script = toQt(contentOf(fixturePath("game/loading_run.py")))
                               .replace("MODULE", layout.module)
                               .replace("FILE", layout.file);
    writeFile(project.filePath(layout.script), script.toStdString());
}

} // namespace mazewright::test
