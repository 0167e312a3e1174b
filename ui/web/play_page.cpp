#include "ui/web/play_page.h"

#include "core/edit/arrows.h"
#include "core/generate/book.h"
#include "core/legend/symbols.h"
#include "core/level/painting.h"
#include "core/model/words.h"
#include "core/solve/key_ways.h"
#include "ui/import/picture_themes.h"
#include "ui/output/artwork.h"
#include "ui/paint/item_painter.h"
#include "ui/paint/marker_painter.h"
#include "ui/paint/shapes.h"
#include "ui/system/qt_text.h"
#include "ui/web/web_page.h"

#include <QBuffer>
#include <QCoreApplication>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

/// Each picture once, however many mazes have it.
class SharedPictures {
public:
    QString svg;

    /// On white, since line art is black whatever the page is.
    QString placed(const PlacedPicture& placed)
    {
        const auto [entry, isNew] = numbers_.try_emplace(placed.picture, numbers_.size());
        if (isNew)
            svg +=
                u"<symbol id='picture-%1' viewBox='0 0 100 100'><rect width='100' height='100' rx='14' "
                u"fill='white'/>"
                "<image x='5' y='5' width='90' height='90' href='data:image/png;base64,%2'/></symbol>"_s.arg(
                    QString::number(entry->second), QLatin1StringView(pngOf(*placed.picture).toBase64()));
        const QRect area =
            QRectF(placed.area.topLeft() * webUnitsPerRoom, placed.area.size() * webUnitsPerRoom).toRect();
        return u"<use href='#picture-%1' x='%2' y='%3' width='%4' height='%5'/>"_s.arg(entry->second)
            .arg(area.x())
            .arg(area.y())
            .arg(area.width())
            .arg(area.height());
    }

private:
    /// As pixels, so that nothing in a user's SVG comes along.
    static QByteArray pngOf(const Illustration& picture)
    {
        constexpr int side = 256;
        QImage image(side, side, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        picture.paint(painter, image.rect());
        painter.end();
        QBuffer png;
        image.convertToFormat(image.allGray() ? QImage::Format_Grayscale8 : QImage::Format_Indexed8)
            .save(&png, "png");
        return png.data();
    }

    std::map<const Illustration*, std::size_t> numbers_;
};

/// One maze, as the Puzzle of walk.js and its drawing. Its places are the network's vertices, without the
/// gaps.
class PuzzleWriter {
public:
    PuzzleWriter(const WebPuzzle& puzzle, Progress progress)
        : puzzle_(puzzle),
          design_(*puzzle.design),
          tiling_(tilingOf(design_)),
          network_(design_, progress),
          route_(routeOf(design_)),
          things_(design_, route_.start),
          places_(network_.vertexCount())
    {
        for (Vertex vertex = 0; vertex < network_.vertexCount(); ++vertex) {
            if (network_.exists(vertex)) {
                places_[vertex] = static_cast<int>(vertices_.size());
                vertices_.push_back(vertex);
            }
        }
        if (const Level* level = pacmanLevelIn(design_))
            std::ranges::copy_if(level->bounds(), std::back_inserter(pellets_),
                                 [&](Cell cell) { return hasPellet(*level, cell) && network_.exists(cell); });
        if (pellets_.empty())
            solution_ = solveWithKeys(design_, network_, route_, progress);
    }

    [[nodiscard]] bool canBeSolved() const
    {
        return !pellets_.empty() || !solution_.path.empty() || solution_.outcome == Outcome::Undecided;
    }

    [[nodiscard]] QJsonObject data(WebAnswer answer) const
    {
        QJsonArray centres;
        QJsonArray links;
        for (const Vertex vertex : vertices_) {
            centres << webPointOf(centreOf(network_.cellOf(vertex), tiling_));
            links << linksOf(vertex);
        }
        QJsonArray way;
        for (const Vertex vertex :
             answer == WebAnswer::OnRequest ? network_.verticesAlong(solution_.path) : std::vector<Vertex>())
            way << places_[vertex];
        const auto firstUnder =
            std::ranges::lower_bound(vertices_, network_.lattice().count()) - vertices_.begin();
        const bool isExact = solution_.outcome == Outcome::Solved && solution_.length();
        return {
            {u"title"_s, puzzle_.title},
            {u"caption"_s, puzzle_.decoration.caption},
            {u"places"_s, centres},
            {u"links"_s, links},
            {u"firstUnder"_s, static_cast<int>(firstUnder)},
            {u"start"_s, placeOf(route_.start.value())},
            {u"goals"_s, placesOf(route_.goals)},
            {u"keys"_s, keysFor(things_.keys)},
            {u"doors"_s, keysFor(things_.doors)},
            {u"spendsKeys"_s, things_.areSpent},
            {u"pellets"_s, placesOf(pellets_)},
            {u"fewest"_s, isExact ? QJsonValue(static_cast<int>(solution_.length().value())) : QJsonValue()},
            {u"answer"_s, way},
            {u"hidesPicture"_s, isMaze(design_) && asMaze(design_).fillsAnswer()},
            {u"needsHints"_s, &tiling_.kind() != &square_tiling::entry}};
    }

    [[nodiscard]] QString drawing(SharedPictures& pictures) const
    {
        const std::set<Cell> things = cellsOfThings();
        BoardView view(design_, webTheme());
        view.medium = Medium::Vector;
        view.levelView = usualView(design_);
        view.eatenPellets = &things;
        view.arrowLength = arrowLengthFor(design_, puzzle_.decoration.pictures);
        const auto [floor, walls] = layersOf(view);
        QString svg = svgOpening(frameOf(design_, true, puzzle_.decoration.pictures)) + floor +
                      u"<path id='picture'/>"_s + walls +
                      u"<path id='trail' class='line'/><path id='answer' class='line'/>"_s;
        for (const Cell cell : things)
            svg += u"<g data-place='%1'>%2</g>"_s.arg(
                QString::number(placeOf(cell)),
                svgOf(shapesOf([&](QPainter& painter) { paintThing(painter, cell); })));
        svg += svgOf(shapesOf([&](QPainter& painter) { paintEnds(painter, view); }));
        for (const PlacedPicture& picture : placePictures(design_, puzzle_.decoration.pictures))
            svg += pictures.placed(picture);
        // In a large maze it must still be found at a glance.
        const double radius =
            std::clamp(std::max(tiling_.extent().high.x, tiling_.extent().high.y) / 60, 0.3, 0.8);
        return svg + u"<circle id='walker' class='walker' r='%1'/><g id='hints'></g></svg>"_s.arg(
                         qRound(radius * webUnitsPerRoom));
    }

private:
    [[nodiscard]] int placeOf(Cell cell) const { return places_[network_.vertexAt(cell)]; }

    [[nodiscard]] QJsonArray placesOf(const std::vector<Cell>& cells) const
    {
        QJsonArray places;
        for (const Cell cell : cells) {
            if (network_.exists(cell))
                places << placeOf(cell);
        }
        return places;
    }

    [[nodiscard]] QJsonObject keysFor(const std::vector<KeyOrDoor>& things) const
    {
        QJsonObject names;
        for (const auto& [cell, kind] : things)
            names.insert(QString::number(placeOf(cell)), toQt(things_.nameOf(kind, Meaning::Key)));
        return names;
    }

    [[nodiscard]] QJsonArray linksOf(Vertex vertex) const
    {
        const Cell room = network_.cellOf(vertex);
        const Sides open = network_.openSides(vertex);
        std::array<int, Side::most> arrows{};
        int bit = 1;
        for (const Fork fork : {Fork::Straighter, Fork::Other}) {
            for (const Direction way : allDirections) {
                if (const std::optional<Side> side = sideForArrow(room, open, way, fork, tiling_))
                    arrows.at(side->number) |= bit;
                bit *= 2;
            }
        }
        QJsonArray links;
        network_.forEachNeighbor(vertex, [&](Vertex next) {
            QJsonObject link{{u"to"_s, places_[next]}};
            for (const Side side :
                 open.where([&](Side each) { return network_.through(vertex, each) == next; })) {
                link.insert(u"door", webPointOf(toQt(tiling_.curveAt(room, side).middle())));
                link.insert(u"arrows", arrows.at(side.number));
            }
            links << link;
        });
        return links;
    }

    [[nodiscard]] std::set<Cell> cellsOfThings() const
    {
        std::set<Cell> cells(pellets_.begin(), pellets_.end());
        for (const auto* things : {&things_.keys, &things_.doors}) {
            for (const KeyOrDoor& thing : *things)
                cells.insert(thing.cell);
        }
        return cells;
    }

    void paintThing(QPainter& painter, Cell cell) const
    {
        const Level& level = asLevel(design_);
        if (things_.keyAt(cell) || things_.doorAt(cell)) {
            paintItem(painter, symbolOf(level.dialect(), level.tile(cell)), cell);
            return;
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(webTheme().current);
        painter.drawEllipse(
            squareAt(centreOf(cell), contentOf(level, cell) == Brush::PowerPellet ? 0.3 : 0.12));
    }

    void paintEnds(QPainter& painter, BoardView view) const
    {
        const Route ends{route_.start, pellets_.empty() ? route_.goals : std::vector<Cell>()};
        view.ends = &ends;
        paintMarkers(painter, view, toQt(tiling_.extent().grown(1)));
        // On paper an arrow says enough, but here the goal is the room and not the way out.
        for (const Cell goal : ends.goals) {
            if (isMaze(design_) && !openingsOf(asMaze(design_), goal).empty() &&
                !puzzle_.decoration.pictures.goal)
                paintMarker(painter, MarkerKind::Goal, centreOf(goal, tiling_), view.theme);
        }
    }

    const WebPuzzle& puzzle_;
    const Design& design_;
    const Tiling& tiling_;
    Network network_;
    Route route_;
    KeysAndDoors things_;
    std::vector<int> places_; ///< By vertex.
    std::vector<Vertex> vertices_;
    std::vector<Cell> pellets_;
    Solution solution_;
};

} // namespace

void checkPlayable(const Design& design)
{
    if (tilingOf(design).roomCount() > byKind(design, mostRoomsToPlay, mostTilesToPlay))
        throw Error(concat("a web page takes a maze of up to ", mostRoomsToPlay,
                           " rooms, or a level of up to ", mostTilesToPlay, " tiles"));
    requireStart(Network(design), routeOf(design).start);
}

std::vector<WebPuzzle> webPuzzlesOf(const Collection& collection, const OpenFiles& open, Progress progress)
{
    std::vector<WebPuzzle> puzzles;
    Decorator decorator;
    const bool isBook = collection.kind == CollectionKind::Book;
    for (Design& design : readAllMembers(collection, open, progress)) {
        const Member& member = collection.members.at(puzzles.size());
        QString title = (isBook ? QCoreApplication::translate("web", "Maze %1")
                                : QCoreApplication::translate("web", "Level %1"))
                            .arg(puzzles.size() + 1);
        if (!titleOf(design).empty())
            title += u": "_s + toQt(titleOf(design));
        try {
            checkPlayable(design);
            // With its entrances, as on its page.
            puzzles.push_back({std::make_shared<const Design>(isBook ? ownBookMaze(design, progress).design
                                                                     : std::move(design)),
                               title, decorator.decorationOf(member.art)});
        } catch (const Error& error) {
            throw Error(concat(nameOf(member.file.filename()), ": ", error.what()));
        }
    }
    return puzzles;
}

int savePlayPage(const std::filesystem::path& path, const QString& title, std::span<const WebPuzzle> puzzles,
                 WebAnswer answer, Progress progress)
{
    if (puzzles.empty())
        throw Error("the collection has nothing to put on a page");
    std::int64_t places = 0;
    for (const WebPuzzle& puzzle : puzzles) {
        checkPlayable(*puzzle.design);
        places += tilingOf(*puzzle.design).roomCount();
    }
    if (places > mostPlacesOnPage)
        throw Error(concat("a web page takes up to ", mostPlacesOnPage,
                           " rooms or tiles in all, and these have ", places));

    WebPage page{title, u"play.html"_s, {u"lens.js"_s, u"walk.js"_s, u"play.js"_s}};
    SharedPictures pictures;
    QJsonArray all;
    int unsolvable = 0;
    for (const WebPuzzle& puzzle : puzzles) {
        progress.report(all.size(), std::ssize(puzzles));
        const PuzzleWriter writer(puzzle, progress);
        all << writer.data(answer);
        page.drawings << writer.drawing(pictures);
        unsolvable += static_cast<int>(!writer.canBeSolved());
    }
    page.sharedSvg = pictures.svg;
    page.data = {{u"puzzles"_s, all}};
    saveWebPage(path, page);
    return unsolvable;
}

} // namespace mazewright
