#include "core/edit/arrows.h"
#include "core/edit/shape.h"
#include "core/edit/stroke.h"
#include "tests/core/arbitrary.h"

#include <set>

namespace mazewright::test {

/// What every grid must get right about its own shape.
class TilingTest : public QObject {
    Q_OBJECT
    static inline const bool added = addSuite<TilingTest>("tiling");

    static bool areSame(Point a, Point b) { return distanceBetween(a, b) < hair; }

    static Point anyPoint(const Tiling& tiling)
    {
        const Point far = tiling.extent().high;
        return {far.x * anyNumber(0, 996) / 997 + 1e-4, far.y * anyNumber(0, 996) / 997 + 2e-4};
    }

private slots:
    static void addressesAreTheDocumentedOnes()
    {
        const auto round = makeTiling(tilingNamed("round"), {10, 0});
        QCOMPARE(round->roomCount(), 283);
        for (int ring = 0; const int length : {1, 6, 12, 24, 24, 24, 48})
            QCOMPARE(round->lengthOfRow(ring++), length);
        const Point first = round->centreOf({9, 0}) - round->centreOf({});
        QVERIFY(first.x > 0);
        QVERIFY(first.y < -9);

        const auto hex = makeTiling(tilingNamed("hex"), {3, 3});
        QCOMPARE(hex->centreOf({0, 1}).y - hex->centreOf({0, 0}).y, 0.5);
        const auto triangle = makeTiling(tilingNamed("triangle"), {3, 3});
        QVERIFY(triangle->sideBetween({0, 0}, {1, 0}));
        QVERIFY(!triangle->sideBetween({0, 1}, {1, 1}));
    }

    static void neighboursAgreeAboutTheWallBetweenThem()
    {
        QVERIFY(holdsOnEveryGrid([](const TilingKind& kind) {
            const Design design = anyBlankOn(kind);
            const Tiling& tiling = tilingOf(design);
            std::map<std::pair<Cell, unsigned>, Cell> bits;
            for (const Cell room : tiling.roomsIn(tiling.extent())) {
                const unsigned count = tiling.sidesOf(room).size();
                for (const Side side : tiling.sidesOf(room)) {
                    const Cell other = tiling.across(room, side);
                    const Edge wall = tiling.wallAt(room, side);
                    const Curve curve = tiling.curveAt(room, side);
                    RC_ASSERT(std::minmax({wall.first(), wall.second()}) == std::minmax({room, other}));
                    RC_ASSERT(bits.try_emplace({wall.first(), wall.slot()}, wall.second()).first->second ==
                              wall.second());
                    RC_ASSERT(areSame(curve.to, tiling.curveAt(room, Side((side.number + 1U) % count)).from));
                    RC_ASSERT(cross(curve.from - tiling.centreOf(room), curve.to - tiling.centreOf(room)) >
                              0);
                    if (tiling.contains(other)) {
                        const Side back = tiling.sideBetween(other, room).value();
                        RC_ASSERT(tiling.wallAt(other, back) == wall);
                        RC_ASSERT(areSame(tiling.curveAt(other, back).from, curve.to));
                    }
                }
            }
        }));
    }

    static void aPointFindsItsRoomAndItsWall()
    {
        QVERIFY(holdsOnEveryGrid([](const TilingKind& kind) {
            const Design design = anyBlankOn(kind);
            const Tiling& tiling = tilingOf(design);
            const Cell room = anyRoom(tiling);
            RC_ASSERT(tiling.roomAt(tiling.centreOf(room)) == room);
            const Edge wall = anyWall(tiling);
            const Point middle = tiling.curveOf(wall).middle();
            RC_ASSERT(nearestWall(middle, tiling) == wall);
            for (const Cell cell : {wall.first(), wall.second()}) {
                const Spot spot = tiling.spotAt(middle + (tiling.centreOf(cell) - middle) * 0.1);
                RC_ASSERT(spot.room == cell);
                RC_ASSERT(spot.wall == wall);
                RC_ASSERT(spot.distance < 0.11);
            }
            const Box box = Box::round(anyPoint(tiling), anyNumber(0, 30) / 10.0);
            const Cell inBox = tiling.roomAt(box.clamped(anyPoint(tiling)));
            RC_ASSERT(std::ranges::count(tiling.roomsIn(box), inBox) ==
                      static_cast<int>(tiling.contains(inBox)));
        }));
    }

    static void aRepeatMovesEveryRoomAlike()
    {
        for (const char* name : {"hex", "triangle"}) {
            const auto tiling = makeTiling(tilingNamed(name), {4, 7});
            const Repeat repeat = tiling->repeat().value();
            const Cell shift{0, repeat.cols};
            for (const Cell room : tiling->bounds()) {
                for (const Side side : tiling->sidesOf(room)) {
                    QVERIFY(areSame(tiling->curveAt(room + shift, side).from,
                                    tiling->curveAt(room, side).from + Point{repeat.width, 0}));
                    QVERIFY(tiling->wallAt(room + shift, side).first() ==
                            tiling->wallAt(room, side).first() + shift);
                }
            }
        }
    }

    static void aFastStrokeSkipsNoRoom()
    {
        QVERIFY(holdsOnEveryGrid([](const TilingKind& kind) {
            const Design design = anyBlankOn(kind);
            const Tiling& tiling = tilingOf(design);
            const Cell to = anyRoom(tiling);
            const std::vector<Cell> rooms =
                tiling.roomsAlong(tiling.centreOf(anyRoom(tiling)), tiling.centreOf(to));
            RC_ASSERT(rooms.back() == to);
            for (std::size_t next = 1; next < rooms.size(); ++next) {
                if (tiling.contains(rooms[next - 1]) && tiling.contains(rooms[next]))
                    RC_ASSERT(tiling.sideBetween(rooms[next - 1], rooms[next]).has_value());
            }
        }));
    }

    static void theEstimateOfMovesNeverJumps()
    {
        for (const TilingKind* kind : tilings()) {
            const auto tiling = makeTiling(*kind, {60, 60});
            for (const Rect target : {Rect::at({}), Rect::at({59, 7}), Rect{20, 3, 24, 9}}) {
                forEachWallWithin(*tiling, tiling->bounds(), [&](Edge wall) {
                    QVERIFY(std::abs(tiling->leastMoves(wall.first(), target) -
                                     tiling->leastMoves(wall.second(), target)) <= 1);
                });
            }
        }
    }

    static void theArrowKeysReachEveryWallAndTakeEveryWay()
    {
        for (const TilingKind* kind : tilings()) {
            const auto tiling = makeTiling(*kind, {7, 6});
            std::set<Cell> rooms;
            std::set<Edge> walls;
            for (const Stops stops : {Stops::Rooms, Stops::RoomsAndWalls}) {
                std::set<std::pair<long, long>> seen;
                for (std::vector pending{nearestStop({}, stops, *tiling)}; !pending.empty();) {
                    const Point stop = pending.back();
                    pending.pop_back();
                    if (!seen.emplace(std::lround(stop.x * 97), std::lround(stop.y * 97)).second)
                        continue;
                    if (stops == Stops::Rooms)
                        rooms.insert(tiling->roomAt(stop));
                    else if (const Edge wall = nearestWall(stop, *tiling).value();
                             areSame(tiling->curveOf(wall).middle(), stop))
                        walls.insert(wall);
                    for (const Direction way : allDirections)
                        pending.push_back(nextStop(stop, way, stops, *tiling));
                }
            }
            QCOMPARE(std::ssize(rooms), tiling->roomCount());
            for (const Cell room : rooms) {
                Sides taken;
                for (const Direction way : allDirections) {
                    for (const Fork fork : {Fork::Straighter, Fork::Other})
                        taken.insert(
                            sideForArrow(room, tiling->sidesOf(room), way, fork, *tiling).value_or(Side(7)));
                }
                const Sides reached = tiling->sidesOf(room).where([&](Side side) {
                    return taken.contains(side) && walls.contains(tiling->wallAt(room, side));
                });
                QVERIFY2(reached == tiling->sidesOf(room), concat(kind->id, " ", room).c_str());
            }
        }
    }

    static void outlinesHaveTheRoomsOfTheirFigures()
    {
        const std::map<std::string, int (*)(int)> rooms{
            {"hex hexagon", [](int n) { return 3 * n * (n - 1) + 1; }},
            {"hex triangle", [](int n) { return n * (n + 1) / 2; }},
            {"triangle hexagon", [](int n) { return 6 * n * n; }},
            {"triangle triangle", [](int n) { return n * n; }}};
        for (const TilingKind* kind : tilings()) {
            for (const Outline& outline : kind->outlines) {
                for (int side = 1; side < 7; ++side) {
                    Design design = outlinedMaze(*kind, outline, side);
                    generate(asMaze(design), {});
                    QCOMPARE(surveyOf(design).places, rooms.at(concat(kind->id, " ", outline.id))(side));
                    QVERIFY(surveyOf(design).isPerfect());
                }
            }
        }
    }

    static void sizesPastTheLimitAreRefused()
    {
        for (const TilingKind* kind : tilings()) {
            QVERIFY_THROWS_EXCEPTION(Error, blankMaze(*kind, {kind->maxSide + 1, 5}));
            QVERIFY_THROWS_EXCEPTION(Error, blankMaze(*kind, {kind->minSide - 1, 5}));
        }
    }
};

} // namespace mazewright::test

#include "tiling_test.moc"
