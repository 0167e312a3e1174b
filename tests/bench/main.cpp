// Prints the table of docs/performance.md. Usage: benchmark [DAEDALUS]

#include "core/check/analysis.h"
#include "core/edit/key_placing.h"
#include "core/game/arcade.h"
#include "core/generate/generator.h"
#include "core/generate/hidden_picture.h"
#include "core/io/reading.h"
#include "core/io/writing.h"
#include "core/legend/legend_file.h"
#include "core/solve/solver.h"
#include "core/solve/survey.h"
#include "core/tiling/tilings.h"
#include "tests/bench/measure.h"

#include <QApplication>
#include <QDir>
#include <QTemporaryDir>
#include <QTextStream>

#include <cmath>
#include <iostream>

namespace mazewright::bench {
namespace {

constexpr int side = 4000;

/// 101 x 101 tiles. On "open" floor the keys can be fetched in any order, which is the most work.
Level dungeonOfEightKeys(const QString& layout)
{
    Design maze = Maze(50, 50);
    generate(asMaze(maze), {.seed = 1, .braid = 0.3, .halls = 20});
    Level level = asLevel(DesignWriter(maze, blocks::entry, {.legend = *builtInLegend("dungeon")}).written());
    if (layout != "open") {
        placeKeysAndDoors(level, {8, 1, Bypass::Wall});
        return level;
    }
    for (const Cell cell : Rect{1, 1, 98, 100})
        level.setTile(cell, '.');
    for (const Cell cell : Rect{98, 1, 100, 100})
        level.setTile(cell, cell.row == 99 && cell.col >= 90 ? '.' : '#');
    level.setTile({98, 90}, '.');
    for (int key = 0; key < 8; ++key) {
        level.setTile({10 + 10 * key, 10 + 37 * key % 80}, static_cast<char>('a' + key));
        level.setTile({99, 91 + key}, static_cast<char>('A' + key));
    }
    return level;
}

/// One measurement, in a process of its own so that its memory is its own. Times go to standard output.
void runPart(const QStringList& part)
{
    const QString name = part.value(0);
    const QString argument = part.value(1);
    if (name == "generate") {
        Maze maze(part.value(2).toInt(), part.value(2).toInt());
        std::cout << cpuSeconds([&] { maze.generate(1, argument.toStdString()); });
    } else if (name == "solve") {
        Maze maze(side, side);
        maze.generate(1);
        // To the room that is farthest, so that the whole maze is searched.
        const Route route{Cell{}, {farthestFrom(Network(maze), {}).cell}};
        std::cout << cpuSeconds([&] { solve(Network(maze), route); });
    } else if (name == "read") {
        std::cout << cpuSeconds([&] { readDesignFile(argument.toStdString()); });
    } else if (name == "hard") {
        Maze maze(100, 100);
        std::cout << cpuSeconds([&] { generate(maze, {.seed = 1, .difficulty = Difficulty::Hard}); });
    } else if (name == "bridges") {
        Maze maze(300, 300);
        std::cout << cpuSeconds([&] { generate(maze, {.seed = 1, .bridges = 0.15}); });
    } else if (name == "hidden") {
        Maze maze(100, 100);
        std::cout << cpuSeconds([&] {
            hidePicture(maze, [](Cell room) { return std::hypot(room.row - 50, room.col - 50) < 45; }, 1);
            generate(maze, {.generator = &usualGeneratorFor(maze), .seed = 1});
        });
    } else if (name == "dungeon") {
        const Level level = dungeonOfEightKeys(argument);
        std::cout << cpuSeconds([&] { analyse(level, {}, {.keys = true}); });
    } else if (name == "arcade") {
        std::cout << cpuSeconds([] { generateArcadeLevel(1); });
    } else if (name == "level") {
        measureLevel(argument);
    } else if (name == "edit") {
        measureEditing(argument);
    } else if (name == "grid") {
        measureGrid(argument);
    } else if (name == "holds") {
        measureHolds(argument);
    } else if (name == "watch") {
        measureWatching(argument.toInt());
    } else {
        showFirstFrame();
    }
}

QString commandLine()
{
    return QCoreApplication::applicationDirPath() + "/mazewright-cli";
}

class Benchmark {
public:
    explicit Benchmark(QString daedalus) : daedalus_(std::move(daedalus)) {}

    void run() const
    {
        printRow("Work", "Mazewright", "Daedalus", "Goal");
        printRow("---", "---", "---", "---");
        compareCore();
        runProgram(generateCommand("maze", "m.maze"));
        for (const QStringList& arguments : {QStringList{"edit", "m.maze"},
                                             {"level", "m.txt"},
                                             {"watch", "1000"},
                                             {"watch", QString::number(Maze::maxSide)}})
            QTextStream(stdout) << part(arguments).output;
        for (const TilingKind* kind : tilings().subspan(1))
            QTextStream(stdout) << part({"grid", QString::fromUtf8(kind->id)}).output;
        const auto inMilliseconds = [](const Usage& usage) {
            return QString("%1 ms").arg(usage.seconds * 1000, 0, 'f', 0);
        };
        printRow("An arcade level", inMilliseconds(timedPart({"arcade"})), "", "");
        printRow("A hard maze of 100 x 100", inMilliseconds(timedPart({"hard"})), "", "");
        printRow("A maze of 300 x 300 with bridges", inMilliseconds(timedPart({"bridges"})), "", "");
        compare("A smooth cat of 100 rows, whole process",
                runProgram({commandLine(), "generate", "--shape", "cat", "--smooth", "--rows", "100",
                            "--seed", "1", "-o", "cat.maze"}),
                {}, "");
        printRow("A hidden picture of 100 x 100", inMilliseconds(timedPart({"hidden"})), "", "1 s");
        printRow("Check a dungeon of 101 x 101 tiles and eight keys: generated; on open floor",
                 inMilliseconds(timedPart({"dungeon"})) + "; " +
                     inMilliseconds(timedPart({"dungeon", "open"})),
                 "", "16 ms");
        compare("A book of 100 mazes on all grids, whole process",
                runProgram({commandLine(), "book", "--count", "100", "--grid", "mixed", "--seed", "1", "-o",
                            "b.pdf"}),
                {}, "");
        compare("The same for adults, as a collection",
                runProgram({commandLine(), "book", "--count", "100", "--ages", "adult", "--seed", "1", "-o",
                            "b.mazes"}),
                {}, "");
        QTextStream(stdout) << part({"holds", "b.mazes"}).output;
        const double start = wallMilliseconds([] { part({"start"}); }) / 3;
        printRow("Start, first frame and exit", QString("%1 ms").arg(start, 0, 'f', 0), "", "300 ms");
    }

private:
    static Usage part(const QStringList& arguments)
    {
        return runProgram(QStringList{QCoreApplication::applicationFilePath(), "--part"} + arguments);
    }

    static Usage timedPart(const QStringList& arguments)
    {
        Usage usage = part(arguments);
        usage.seconds = usage.output.toDouble();
        return usage;
    }

    static QStringList generateCommand(const QString& format, const QString& file)
    {
        const QString rooms = QString::number(side);
        return {commandLine(), "generate", "--rows",   rooms,  "--cols", rooms,
                "--seed",      "1",        "--format", format, "-o",     file};
    }

    [[nodiscard]] Usage peer(const QString& commands) const
    {
        return daedalus_.isEmpty()
                   ? Usage{}
                   : runProgram({daedalus_,
                                 QString("Size %1 %1 0 1 nRandomSeed 1 %2").arg(2 * side + 1).arg(commands)});
    }

    static void compare(const QString& work, const Usage& ours, const Usage& theirs, const QString& goal)
    {
        const auto figures = [](const Usage& usage) {
            return QString("%1 s, %2 MB").arg(usage.seconds, 0, 'f', 2).arg(usage.megabytes, 0, 'f', 0);
        };
        const bool hasPeer = theirs.seconds > 0;
        printRow(work,
                 figures(ours) +
                     (hasPeer ? QString(": %1x").arg(theirs.seconds / ours.seconds, 0, 'f', 1) : ""),
                 hasPeer ? figures(theirs) : "", goal);
    }

    void compareCore() const
    {
        compare("Backtracker and save as `blocks`, whole process",
                runProgram(generateCommand("blocks", "m.txt")), peer("Recursive SaveText 'd.txt'"),
                "4x, 60 MB");
        const QList<std::pair<QString, QString>> pairs{{"prim", "Prim"},
                                                       {"wilson", "Wilson"},
                                                       {"eller", "Eller"},
                                                       {"growing-tree", "Tree"},
                                                       {"hunt-and-kill", "Perfect"}};
        for (const auto& [ours, theirs] : pairs)
            compare('`' + ours + '`', timedPart({"generate", ours, QString::number(side)}), peer(theirs),
                    ours == "prim" ? "2.5x" : "2x");
        Usage shortest = peer("Recursive fNoCornerHopping 1 Shortest");
        shortest.seconds -= peer("Recursive").seconds;
        compare("Shortest path", timedPart({"solve"}), shortest, "5x, 200 MB");
        compare("Read the `blocks` file", timedPart({"read", "m.txt"}), peer("OpenText 'd.txt'"), "5x");

        // 1265 x 1265 is a tenth of the rooms.
        QStringList growths;
        for (const char* name : {"backtracker", "hunt-and-kill", "growing-tree", "prim", "kruskal", "eller",
                                 "sidewinder", "binary-tree", "division"}) {
            const double growth = timedPart({"generate", name, QString::number(side)}).seconds /
                                  timedPart({"generate", name, "1265"}).seconds;
            growths << QString("%1 %2x").arg(name).arg(growth, 0, 'f', 1);
        }
        printRow("Time for ten times the rooms", growths.join(", "), "", "12x");
    }

    QString daedalus_;
};

} // namespace
} // namespace mazewright::bench

int main(int argc, char** argv)
{
    using namespace mazewright::bench;
    const QTemporaryDir folder;
    for (const char* name : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, folder.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    try {
        if (arguments.value(0) == "--part") {
            runPart(arguments.mid(1));
            return 0;
        }
        const Benchmark benchmark(arguments.isEmpty() ? QString()
                                                      : QDir().absoluteFilePath(arguments.first()));
        QDir::setCurrent(folder.path());
        benchmark.run();
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "benchmark: " << error.what() << '\n';
        return 1;
    }
}
