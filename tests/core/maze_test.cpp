#include "tests/core/arbitrary.h"

#include <QTemporaryDir>

#include <sstream>

namespace mazewright::test {

class MazeTest : public QObject {
    Q_OBJECT
    static inline const bool added = addSuite<MazeTest>("maze");

private slots:
    static void startsAsTheAssignmentSays()
    {
        const Maze maze;
        QCOMPARE(maze.numRows(), 10);
        QCOMPARE(maze.numCols(), 10);
        QCOMPARE(maze.countUnvisited(), 100);
        const MazeRoom room = maze.room(3, 4);
        QVERIFY(room.row == 3);
        QVERIFY(room.col == 4);
        QVERIFY(!room.visited());
        QVERIFY(!room.roomToNorth());
        QVERIFY(!room.roomToSouth());
        QVERIFY(!room.roomToEast());
        QVERIFY(!room.roomToWest());
        QVERIFY(maze.markers() == (Markers{Cell{0, 0}, {{9, 9}}}));
    }

    static void connectsRoomsBothWays()
    {
        Maze maze(3, 3);
        maze.connectRooms(maze.room(1, 1), maze.room(0, 1));
        maze.connectRooms(maze.room(1, 1), maze.room(1, 2));
        QVERIFY(maze.room(1, 1).roomToNorth() == (Cell{0, 1}));
        QVERIFY(maze.room(0, 1).roomToSouth() == (Cell{1, 1}));
        QVERIFY(maze.room(1, 1).roomToEast() == (Cell{1, 2}));
        QVERIFY(maze.room(1, 2).roomToWest() == (Cell{1, 1}));
        QVERIFY(!maze.room(1, 1).roomToSouth());
    }

    static void refusesRoomsThatAreNotAdjacent()
    {
        Maze maze(3, 3);
        for (const Cell other : {Cell{0, 0}, Cell{1, 1}, Cell{0, 2}, Cell{-1, 0}})
            QVERIFY_THROWS_EXCEPTION(Error, maze.connectRooms({0, 0}, other));
        QVERIFY_THROWS_EXCEPTION(Error, static_cast<void>(maze.room(3, 0)));
        QVERIFY(maze == Maze(3, 3));
    }

    static void refusesSizesPastTheLimits()
    {
        QVERIFY_THROWS_EXCEPTION(Error, Maze(0, 5));
        QVERIFY_THROWS_EXCEPTION(Error, Maze(5, Maze::maxSide + 1));
        QVERIFY_THROWS_EXCEPTION(Error, Level({Level::maxSide + 1, 1}));
    }

    static void tracksWhatIsVisited()
    {
        Maze maze(2, 2);
        QCOMPARE(maze.getUnvisitedNeighbors({0, 0}).size(), 2U);
        maze.markVisited({0, 1});
        maze.markVisited({0, 1});
        QCOMPARE(maze.countUnvisited(), 3);
        QVERIFY(maze.getUnvisitedNeighbors({0, 0})[0] == (Cell{1, 0}));
        maze.setSolid({1, 0}, true);
        QCOMPARE(maze.countUnvisited(), 2);
        QVERIFY(maze.getUnvisitedNeighbors({0, 0}).empty());
        maze.clearVisited();
        QCOMPARE(maze.countUnvisited(), 3);
    }

    static void prints()
    {
        Maze maze(1, 2);
        maze.generate();
        std::ostringstream out;
        maze.print(out);
        QCOMPARE(out.str(), "+---+---+\n| S   G |\n+---+---+\n");
        QCOMPARE(maze.countUnvisited(), 0);
    }

    static void writesAndLoadsFiles()
    {
        const QTemporaryDir folder;
        const std::filesystem::path file = folder.filePath("a.maze").toStdString();
        Maze maze(4, 7);
        maze.generate(5, "prim");
        maze.writeToFile(file);
        QVERIFY(Maze::load(file) == maze);
        QVERIFY(Level::load(file).size() == (Size{9, 15}));
        QVERIFY_THROWS_EXCEPTION(Error, maze.writeToFile(file / "inside"));
        QVERIFY_THROWS_EXCEPTION(Error, Maze::load(file.parent_path() / "missing"));
    }
};

} // namespace mazewright::test

#include "maze_test.moc"
