#include "ui/paint/theme.h"

#include <cmath>

namespace mazewright {

const Theme& Theme::light()
{
    static const Theme theme{
        .backdrop = QRgb{0xE9ECF1},
        .floor = QRgb{0xFFFFFF},
        .wall = QRgb{0x222B3A},
        .solid = QRgb{0xD7DCE4},
        .faint = QRgb{0xB4BCC9},
        .lock = QRgb{0xC77700},
        .accent = QRgb{0x0A84E0},
        .start = QRgb{0x009E73},
        .goal = QRgb{0xD55E00},
        .portal = QRgb{0xB5558C},
        .solution = QRgb{0x0072B2},
        .problem = QRgb{0xD32F2F},
        .unvisited = QRgb{0xC3CAD6},
        .listed = QRgb{0xCDE8F9},
        .trail = QRgb{0x0072B2},
        .current = QRgb{0xE69F00},
        .nearHeat = QRgb{0xFDF3B5},
        .midHeat = QRgb{0x74C8B4},
        .farHeat = QRgb{0x7480CF},
    };
    return theme;
}

const Theme& Theme::dark()
{
    static const Theme theme{
        .backdrop = QRgb{0x15181E},
        .floor = QRgb{0x2B313C},
        .wall = QRgb{0xDDE3EC},
        .solid = QRgb{0x1C2028},
        .faint = QRgb{0x5D6778},
        .lock = QRgb{0xF0B23C},
        .accent = QRgb{0x56B4E9},
        .start = QRgb{0x009E73},
        .goal = QRgb{0xD55E00},
        .portal = QRgb{0xC06A9B},
        .solution = QRgb{0x56B4E9},
        .problem = QRgb{0xFF6B6B},
        .unvisited = QRgb{0x0E1014},
        .listed = QRgb{0x1F4C6B},
        .trail = QRgb{0x56B4E9},
        .current = QRgb{0xE69F00},
        .nearHeat = QRgb{0x8C7F24},
        .midHeat = QRgb{0x1C6B64},
        .farHeat = QRgb{0x352A72},
    };
    return theme;
}

const Theme& Theme::print()
{
    static const Theme theme = [] {
        Theme paper = light();
        paper.backdrop = paper.solid = Qt::white;
        paper.wall = Qt::black;
        // A printer mixes any other grey from its coloured inks.
        paper.faint = QRgb{0xBBBBBB};
        paper.unvisited = QRgb{0xC9C9C9};
        return paper;
    }();
    return theme;
}

QColor mixed(const QColor& from, const QColor& to, double share)
{
    const auto mix = [share](int a, int b) { return qRound(std::lerp(a, b, share)); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue()),
            mix(from.alpha(), to.alpha())};
}

QColor withAlpha(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

} // namespace mazewright
