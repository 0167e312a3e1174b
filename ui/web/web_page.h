#pragma once

#include "core/model/design.h"
#include "core/model/progress.h"
#include "ui/web/web_drawing.h"

#include <QJsonObject>

#include <filesystem>

// What a page to play and a page to watch have in common.
namespace mazewright {

bool namesWebPage(const std::filesystem::path& path);

struct WebPage {
    QString title;
    QString body; ///< The name of a file in resources/web, as the scripts are.
    QStringList scripts;
    QString style;     ///< Further CSS.
    QString sharedSvg; ///< What the drawings refer to.
    QStringList drawings;
    QJsonObject data;
};

/// As one file that can fetch nothing. Throws Error.
void saveWebPage(const std::filesystem::path& path, const WebPage& page);

/// A board's SVG in two parts, so that a page can put colours between them.
struct BoardLayers {
    QString floor;
    QString walls;
};
struct BoardView;
BoardLayers layersOf(BoardView view);

} // namespace mazewright
