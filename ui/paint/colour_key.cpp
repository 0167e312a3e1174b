#include "ui/paint/colour_key.h"

#include "ui/paint/idea_painter.h"
#include "ui/paint/shapes.h"

#include <QCoreApplication>

namespace mazewright {
namespace {

struct KeyWords {
    Q_DECLARE_TR_FUNCTIONS(KeyWords)
};

using Swatch = KeyEntry::Swatch;

std::optional<KeyEntry> listedEntry(WorkingSet kind, const Theme& theme)
{
    const auto listed = [&theme](const QString& meaning) {
        return KeyEntry{Swatch::Room, theme.listed, meaning};
    };
    switch (kind) {
    case WorkingSet::Stack:
        return listed(KeyWords::tr("on the stack"));
    case WorkingSet::Queue:
        return listed(KeyWords::tr("in the queue"));
    case WorkingSet::Frontier:
        return listed(KeyWords::tr("in the frontier"));
    case WorkingSet::Active:
        return listed(KeyWords::tr("active"));
    case WorkingSet::Walk:
        return listed(KeyWords::tr("on the walk"));
    case WorkingSet::Run:
        return listed(KeyWords::tr("in the run"));
    case WorkingSet::Chambers:
        return listed(KeyWords::tr("the next chamber"));
    case WorkingSet::Sets:
    case WorkingSet::RowSets:
        return KeyEntry{Swatch::Room, colourOfSet(1, theme),
                        KeyWords::tr("a colour and a number for each set")};
    case WorkingSet::None:
        break;
    }
    return std::nullopt;
}

std::optional<KeyEntry> ideaEntry(Idea idea, const Theme& theme)
{
    switch (idea) {
    case Idea::Distances:
        return KeyEntry{Swatch::Number, theme.wall, KeyWords::tr("moves from the start")};
    case Idea::Scores:
        return KeyEntry{Swatch::Number, theme.wall, KeyWords::tr("moves so far + estimate of the rest")};
    case Idea::Filling:
        return KeyEntry{Swatch::Crossed, theme.floor, KeyWords::tr("filled in")};
    case Idea::Hand:
        return KeyEntry{Swatch::Line, theme.portal, KeyWords::tr("its left hand")};
    case Idea::ErasedLoop:
        return KeyEntry{Swatch::Line, theme.problem, KeyWords::tr("the loop that is erased")};
    case Idea::Scan:
        return KeyEntry{Swatch::Line, theme.portal, KeyWords::tr("the hunt")};
    case Idea::None:
        break;
    }
    return std::nullopt;
}

/// Where each entry goes, from (0, 0).
QList<QRect> placesOfKey(const QList<KeyEntry>& key, const QFontMetrics& metrics, int width)
{
    const int unit = metrics.height();
    QList<QRect> places;
    QPoint next;
    for (const KeyEntry& entry : key) {
        const QSize size(unit * 4 / 3 + metrics.horizontalAdvance(entry.meaning), unit * 5 / 4);
        if (next.x() > 0 && next.x() + size.width() > width)
            next = {0, next.y() + size.height()};
        places.append({next, size});
        next.rx() += size.width() + unit;
    }
    return places;
}

/// In a room of size 1 round the origin.
void paintSwatch(QPainter& painter, const KeyEntry& entry, const Theme& theme)
{
    painter.setPen(QPen(mixed(theme.floor, theme.wall, 0.5), 0.06));
    painter.setBrush(entry.colour);
    if (entry.swatch == Swatch::Disc) {
        painter.drawEllipse(squareAt({}, 0.42));
    } else if (entry.swatch == Swatch::Line) {
        painter.setPen(roundPen(entry.colour, 0.22));
        painter.drawLine(QLineF(-0.4, 0, 0.4, 0));
    } else if (entry.swatch == Swatch::Number) {
        paintLabel(painter, {}, 0.9, QStringLiteral("#"), entry.colour);
    } else {
        painter.drawRect(squareAt({}, 0.45));
    }
    if (entry.swatch == Swatch::Crossed)
        paintFilledIn(painter, {}, theme);
}

} // namespace

QList<KeyEntry> keyOf(const Player& player, const Theme& theme)
{
    const Algorithm& algorithm = player.algorithm();
    QList<KeyEntry> key{{Swatch::Disc, theme.current, KeyWords::tr("current room")},
                        {Swatch::Room, theme.unvisited, KeyWords::tr("unvisited")}};
    if (const auto listed = listedEntry(algorithm.workingSet, theme))
        key.append(*listed);
    if (algorithm.idea != Idea::Filling && algorithm.workingSet != WorkingSet::Sets &&
        algorithm.workingSet != WorkingSet::RowSets)
        key.append({Swatch::Room, theme.floor, KeyWords::tr("visited")});
    if (const auto idea = ideaEntry(algorithm.idea, theme))
        key.append(*idea);
    return key;
}

int heightOfKey(const QList<KeyEntry>& key, const QFontMetrics& metrics, int width)
{
    return key.isEmpty() ? 0 : placesOfKey(key, metrics, width).last().bottom() + 1;
}

void paintKey(QPainter& painter, const QRect& area, const QList<KeyEntry>& key, const Theme& theme)
{
    const double unit = painter.fontMetrics().height();
    const QList<QRect> places = placesOfKey(key, painter.fontMetrics(), area.width());
    for (qsizetype index = 0; index < key.size(); ++index) {
        const PainterScope scope(painter);
        const QRectF place = places[index].translated(area.topLeft());
        painter.setPen(theme.wall);
        painter.drawText(place.adjusted(unit * 5 / 4, 0, unit, 0), Qt::AlignVCenter, key[index].meaning);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(place.left() + unit / 2, place.center().y());
        painter.scale(unit, unit);
        paintSwatch(painter, key[index], theme);
    }
}

} // namespace mazewright
