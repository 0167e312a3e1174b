#include "core/edit/entrances.h"
#include "core/generate/generator.h"
#include "core/io/writing.h"
#include "core/tiling/tilings.h"
#include "tests/app/program_fixture.h"

#include <QDataStream>
#include <QRegularExpression>
#include <QVector3D>

#include <map>
#include <numeric>

namespace mazewright::test {

/// What reaches a 3D printer or a cutter, measured in the files without the library that made them.
class SolidTest : public ProgramFixture {
    Q_OBJECT
    static inline const bool added = addSuite<SolidTest>("solid");

    using Corners = std::array<QVector3D, 3>;
    using Mesh = std::vector<Corners>;

    /// In millimetres.
    static constexpr double tolerance = 0.01;

    [[nodiscard]] Mesh meshIn(const QString& file) const
    {
        const QByteArray bytes = QByteArray::fromStdString(contentOf(path(file)));
        QDataStream in(bytes);
        in.setByteOrder(QDataStream::LittleEndian);
        in.setFloatingPointPrecision(QDataStream::SinglePrecision);
        in.skipRawData(80);
        quint32 count = 0;
        in >> count;
        Mesh mesh(bytes.size() == 84 + 50 * qsizetype{count} ? count : 0);
        for (Corners& facet : mesh) {
            QVector3D normal;
            in >> normal >> facet[0] >> facet[1] >> facet[2];
            in.skipRawData(2);
        }
        return mesh;
    }

    /// Empty if it is one closed skin, in which each edge has two facets that face the same way.
    static QString flawOf(const Mesh& mesh)
    {
        using Ends = std::array<float, 6>;
        std::map<Ends, std::size_t> facetAlong;
        std::vector<std::size_t> leaders(mesh.size());
        std::iota(leaders.begin(), leaders.end(), std::size_t{0});
        const auto leaderOf = [&leaders](std::size_t facet) {
            while (leaders[facet] != facet)
                facet = leaders[facet] = leaders[leaders[facet]];
            return facet;
        };
        for (std::size_t facet = 0; facet < mesh.size(); ++facet) {
            for (std::size_t corner = 0; corner < 3; ++corner) {
                const QVector3D a = mesh[facet][corner];
                const QVector3D b = mesh[facet][(corner + 1) % 3];
                if (a == b ||
                    !facetAlong.emplace(Ends{a.x(), a.y(), a.z(), b.x(), b.y(), b.z()}, facet).second)
                    return "an edge has no length, or too many facets";
            }
        }
        std::size_t pieces = mesh.size();
        for (const auto& [ends, facet] : facetAlong) {
            const auto other = facetAlong.find({ends[3], ends[4], ends[5], ends[0], ends[1], ends[2]});
            if (other == facetAlong.end())
                return "an edge has one facet";
            if (const std::size_t leader = leaderOf(other->second); leader != leaderOf(facet)) {
                leaders[leaderOf(facet)] = leader;
                --pieces;
            }
        }
        return pieces == 1 ? QString() : QString("%1 pieces").arg(pieces);
    }

    static std::pair<QVector3D, QVector3D> cornersOfBox(const Mesh& mesh)
    {
        std::pair box(mesh.at(0)[0], mesh.at(0)[0]);
        for (const Corners& facet : mesh) {
            for (const QVector3D corner : facet) {
                for (int axis = 0; axis < 3; ++axis) {
                    box.first[axis] = std::min(box.first[axis], corner[axis]);
                    box.second[axis] = std::max(box.second[axis], corner[axis]);
                }
            }
        }
        return box;
    }

    static Point planOf(QVector3D corner) { return {corner.x(), corner.y()}; }

    static double volumeOf(const Mesh& mesh)
    {
        double volume = 0;
        for (const auto& [a, b, c] : mesh)
            volume += cross(planOf(b - a), planOf(c - a)) / 2 * a.z();
        return volume;
    }

    static double heightAt(const Mesh& mesh, Point place)
    {
        double height = 0;
        for (const Corners& facet : mesh) {
            const auto isLeftOf = [&](std::size_t from, std::size_t to) {
                return cross(planOf(facet[to] - facet[from]), place - planOf(facet[from])) >= 0;
            };
            if (facet[0].z() == facet[2].z() && facet[1].z() == facet[2].z() && isLeftOf(0, 1) &&
                isLeftOf(1, 2) && isLeftOf(2, 0))
                height = std::max<double>(height, facet[0].z());
        }
        return height;
    }

    /// Of the solid's upright sides, the top edges that lie above `height`.
    static std::vector<Curve> wallEdgesOf(const Mesh& mesh, double height)
    {
        std::vector<Curve> edges;
        for (Corners facet : mesh) {
            std::ranges::sort(facet, {}, &QVector3D::z);
            if (facet[0].z() <= height && facet[1].z() > height)
                edges.push_back({.from = planOf(facet[1]), .to = planOf(facet[2])});
        }
        return edges;
    }

    /// From rooms to millimetres, for a maze that fills its grid.
    static auto placerFor(const Mesh& mesh, const Tiling& tiling, double weight)
    {
        const Box box = tiling.extent().grown(weight / 2);
        const double room = cornersOfBox(mesh).second.x() / (box.high.x - box.low.x);
        return [box, room](Point point) { return Point{point.x - box.low.x, box.high.y - point.y} * room; };
    }

    static Design carved(const TilingKind& kind, Size size, const std::function<bool(Cell)>& isSolid = {})
    {
        Design design = blankMaze(kind, size);
        Maze& maze = asMaze(design);
        for (const Cell cell : maze.bounds()) {
            if (isSolid && maze.contains(cell) && isSolid(cell))
                maze.setSolid(cell, true);
        }
        generate(maze, {.seed = 1, .braid = 0.5});
        openEntrances(maze);
        return design;
    }

    [[nodiscard]] Mesh solidOf(const Design& design, const QString& flags) const
    {
        writeFile(path("b.maze"), toText(design, formatNamed("maze")));
        return cli("render b.maze -o b.stl " + flags).status == 0 ? meshIn("b.stl") : Mesh();
    }

    /// The box round the cuts of one layer.
    [[nodiscard]] QRectF cutsIn(const QString& file, const QString& layer) const
    {
        static const QRegularExpression corner(R"([ML]([\d.]+),([\d.]+))");
        const QString cuts = QString::fromStdString(contentOf(path(file)))
                                 .section("<g id=\"" + layer, 1)
                                 .section("</g>", 0, 0);
        QPolygonF corners;
        for (const auto& found : corner.globalMatch(cuts))
            corners << QPointF(found.captured(1).toDouble(), found.captured(2).toDouble());
        return corners.boundingRect();
    }

private slots:
    void everyGridIsOneSolidOfTheSizeAskedFor()
    {
        for (const TilingKind* kind : tilings()) {
            for (const char* weight : {"0.01", "0.1 --rounded", "0.5", "0.57735", "0.6"}) {
                const Mesh mesh =
                    solidOf(carved(*kind, {9, 10}),
                            QString("--width 123.4 --wall-height 7 --base 1.5 --wall-weight ") + weight);
                QCOMPARE(flawOf(mesh), "");
                const auto [low, high] = cornersOfBox(mesh);
                QCOMPARE_LT(low.length(), tolerance);
                QCOMPARE_LT(std::abs(high.x() - 123.4), tolerance);
                QCOMPARE(high.z(), 8.5F);
            }
        }
    }

    void itHoldsJustTheBaseAndTheWalls()
    {
        QCOMPARE(cli("render a.maze -o a.stl --width 52 --wall-weight 0.2 --wall-height 5").err, "");
        // Rooms of 10 mm, with 30 posts and as many walls between them.
        QCOMPARE_LT(std::abs(volumeOf(meshIn("a.stl")) - (52 * 42 * 2 + (30 * 4 + 30 * 16) * 5)), 1);
    }

    void aHoleInTheShapeGoesThrough()
    {
        for (const TilingKind* kind : tilings()) {
            const Design design =
                carved(*kind, {7, 9}, [](Cell cell) { return Rect::at({2, 3}, {3, 3}).contains(cell); });
            const Mesh mesh = solidOf(design, "--width 100");
            QCOMPARE(flawOf(mesh), "");
            const Tiling& tiling = tilingOf(design);
            const auto placeOf = placerFor(mesh, tiling, 0.1);
            QCOMPARE(heightAt(mesh, placeOf(tiling.centreOf({3, 4}))), 0.0);
            QCOMPARE(heightAt(mesh, placeOf(tiling.centreOf({5, 4}))), 2.0);
        }
    }

    void separatePartsShareOnePlate()
    {
        const Design design =
            carved(square_tiling::entry, {4, 9}, [](Cell cell) { return cell.col % 4 == 0; });
        const Mesh mesh = solidOf(design, "--width 71");
        QCOMPARE(flawOf(mesh), "");
        QCOMPARE_LT(std::abs(planOf(cornersOfBox(mesh).second).x - 71), tolerance);
        QCOMPARE_LT(std::abs(planOf(cornersOfBox(mesh).second).y - 41), tolerance);
    }

    void theMarbleFitsEveryRoomAndDoor()
    {
        for (const TilingKind* kind : tilings()) {
            const Design design = carved(*kind, {5, 6});
            const Maze& maze = asMaze(design);
            const Tiling& tiling = maze.tiling();
            const Mesh mesh = solidOf(design, "--marble 16 --wall-weight 0.15");
            QCOMPARE(flawOf(mesh), "");
            const auto placeOf = placerFor(mesh, tiling, 0.15);
            const std::vector<Curve> edges = wallEdgesOf(mesh, 2 + 8);
            double narrowest = 1000;
            for (const Cell room : maze.bounds()) {
                for (const Side side : sidesOfRoom(maze, room)) {
                    const Point door = placeOf(tiling.curveAt(room, side).middle());
                    const bool isOpen = maze.isOpen(tiling.wallAt(room, side));
                    // Which also shows that it is no mirror image.
                    QCOMPARE(heightAt(mesh, door), isOpen ? 2.0 : 15.0);
                    for (const Curve& edge : edges)
                        narrowest = std::min({narrowest, 2 * edge.distanceTo(placeOf(tiling.centreOf(room))),
                                              isOpen ? 2 * edge.distanceTo(door) : narrowest});
                }
            }
            QCOMPARE_GT(narrowest, 17.4);
            // Nor is it larger than it need be, though rings are measured with caution.
            QCOMPARE_LT(narrowest, kind == &round_tiling::entry ? 20 : 17.7);
        }
    }

    void itTellsTheSizeAndWarnsOfThinWalls()
    {
        QVERIFY(cli("render a.maze -o a.stl --marble 10 --wall-weight 0.5")
                    .err.contains("121.0 mm wide, 99.0 mm deep"));
        QVERIFY(cli("render a.maze -o a.stl --width 20").err.contains("0.39 mm are too thin"));
        QVERIFY(cli("render a.maze -o a.stl --marble 16 --wall-height 3").err.contains("roll over"));
    }

    void whatCannotBeMadeIsRefused()
    {
        const QList<std::pair<QString, QByteArray>> cases{
            {"convert a.maze --format blocks | mazewright-cli render - -o x.stl", "this is a level"},
            {"generate --rows 200 --cols 126 | mazewright-cli render - -o x.stl", "a solid can have up to"},
            {"generate --grid hex | mazewright-cli render - -o x.stl --marble 9 --wall-weight 0.6", "no way"},
            {"generate --cols 99 | mazewright-cli render - -o x.stl --marble 99", "the limit is"},
            {"render a.maze -o x.stl --marble 9 --width 90", "excludes"},
            {"render a.maze -o x.stl --solution", "no solution"},
            {"render a.maze -o x.stl --outlines", ".svg"},
            {"render a.maze -o x.svg --base 3", ".stl"},
            {"render a.maze -o x.svg --kerf 0.2", "--outlines"},
            {"render a.maze -o x.svg --outlines --width 20 --kerf 4", "does not fit"}};
        for (const auto& [command, message] : cases) {
            const Result result = cli(command);
            QCOMPARE(result.status, 2);
            QVERIFY2(result.err.contains(message), result.err.constData());
            QVERIFY(!QFile::exists(path("x.stl")) && !QFile::exists(path("x.svg")));
        }
    }

    void aCutterGetsAPlateAndAKerf()
    {
        const QString command = "render a.maze -o a.svg --outlines --entrances --width 102";
        QCOMPARE(cli(command).status, 0);
        QVERIFY(contentOf(path("a.svg")).find("inkscape") == std::string::npos);
        QCOMPARE(cli(command + " --base-plate").status, 0);
        QCOMPARE(cutsIn("a.svg", "base-plate").size(), QSizeF(102, 82));
        QCOMPARE(cli(command + " --base-plate --kerf 0.3").status, 0);
        QCOMPARE(cutsIn("a.svg", "walls").size(), QSizeF(102.3, 82.3));
        QCOMPARE(cutsIn("a.svg", "base-plate"), cutsIn("a.svg", "walls"));
    }
};

} // namespace mazewright::test

#include "solid_test.moc"
