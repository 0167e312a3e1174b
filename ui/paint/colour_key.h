#pragma once

#include "core/run/player.h"
#include "ui/paint/theme.h"

#include <QList>
#include <QRect>
#include <QString>

class QFontMetrics;
class QPainter;

namespace mazewright {

/// One colour or swatch on the board, and what it means.
struct KeyEntry {
    enum class Swatch : std::uint8_t { Room, Disc, Line, Number, Crossed };

    Swatch swatch = Swatch::Room;
    QColor colour;
    QString meaning;

    friend bool operator==(const KeyEntry&, const KeyEntry&) = default;
};

QList<KeyEntry> keyOf(const Player& player, const Theme& theme);

/// Entries that do not fit the width go on further lines.
int heightOfKey(const QList<KeyEntry>& key, const QFontMetrics& metrics, int width);
/// In the painter's font.
void paintKey(QPainter& painter, const QRect& area, const QList<KeyEntry>& key, const Theme& theme);

} // namespace mazewright
