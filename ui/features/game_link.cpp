#include "ui/features/game_link.h"

#include "core/game/game_folder.h"
#include "ui/paint/marker_painter.h"
#include "ui/paint/shapes.h"
#include "ui/system/qt_text.h"

namespace mazewright {
namespace {

/// Shades the rows that the game draws over, and names what it draws there.
void paintCoveredRows(QPainter& painter, const Level& level)
{
    // A grey that shows on light floors and on dark ones.
    const QColor grey(0x8A, 0x90, 0xA0);
    for (const CoveredRows& rows : coveredRows) {
        if (rows.tiles.top >= level.numRows())
            continue;
        const Rect tiles = rows.tiles.intersected(level.bounds());
        painter.fillRect(areaOf(tiles), withAlpha(grey, 60));
        paintLabel(painter, areaOf(tiles).center(), 0.8, toQt(rows.cover), withAlpha(grey, 200));
    }
}

/// A disc with its mouth to the left, which is the way that the player sets off.
void paintPlayer(QPainter& painter, QPointF centre)
{
    constexpr int degree = 16; // In Qt's unit.
    painter.setPen(QPen(QColor(0x7A, 0x62, 0x00), 0));
    painter.setBrush(QColor(0xFF, 0xD8, 0x2B));
    painter.drawPie(squareAt(centre, 0.48), 215 * degree, 290 * degree);
}

} // namespace

GameLink::GameLink(Editor& editor) : editor_(editor)
{
    if (const Level* level = editor.document().level(); level != nullptr && isMeantForGame(*level))
        use_ = Use::FinishedGame;
    passRulesOn();
    connect(&editor.document(), &Document::stateChanged, this, &GameLink::followFile);
}

void GameLink::setUse(Use use)
{
    if (std::exchange(use_, use) != use)
        passRulesOn();
}

void GameLink::rereadClass()
{
    classFile_.reset();
    followFile();
}

void GameLink::followFile()
{
    const Document& document = editor_.document();
    const QString file = pacmanLevelIn(document.design()) != nullptr ? document.file().path : QString();
    const std::optional<LevelClass> before = levelClass_;
    // Looking for the game reads its folders, which an edit gives no reason for.
    if (std::exchange(classFile_, file) != file || !document.isModified())
        levelClass_ = classOfLevel(toPath(file));
    if (levelClass_)
        levelClass_->isDueToFollow = document.isModified();
    if (levelClass_ != before)
        passRulesOn();
}

void GameLink::passRulesOn()
{
    editor_.analyst().setRules([use = use_, levelClass = levelClass_](const Design& design) {
        return rulesFor(design, use, levelClass);
    });
}

void GameLink::paintUnderMarkers(QPainter& painter, const BoardView& view) const
{
    const Level* level = pacmanLevelIn(view.design);
    if (level == nullptr || !checksForGame())
        return;
    paintCoveredRows(painter, *level);
    const std::optional<Cell> start = playerStartOf(*level);
    if (start && level->isNode(*start))
        paintPlayer(painter, toQt(playerAppearsAt(*level, *start)));
    // The start that the game will be given, until the user says otherwise.
    if (start && !level->markers().start)
        paintMarker(painter, MarkerKind::Start, centreOf(*start), view.theme);
}

} // namespace mazewright
