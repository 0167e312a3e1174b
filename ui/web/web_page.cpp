#include "ui/web/web_page.h"

#include "core/disk/saving.h"
#include "ui/paint/board_view.h"
#include "ui/paint/shapes.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QFile>
#include <QJsonDocument>

#include <ostream>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

QString webResource(const QString& name)
{
    QFile file(u":/web/"_s + name);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

} // namespace

bool namesWebPage(const std::filesystem::path& path)
{
    return extensionOf(path) == "html" || extensionOf(path) == "htm";
}

void saveWebPage(const std::filesystem::path& path, const WebPage& page)
{
    QString html = uR"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="Mazewright">
<link rel="icon" href="data:,">
<title>%1</title>
<style>
%2
@media (prefers-color-scheme: dark) {%3}
%4%5</style></head>
%6<svg id="shared" hidden>%7</svg>
)"_s.arg((page.title.isEmpty() ? QCoreApplication::translate("web", "A maze") : page.title).toHtmlEscaped(),
         webColours(Theme::light()), webColours(Theme::dark()), webResource(u"page.css"_s), page.style,
         webResource(page.body), page.sharedSvg);
    for (const QString& drawing : page.drawings)
        html += u"<template>%1</template>\n"_s.arg(drawing);
    // With no "<" in it, no text of the user's can end the element.
    const QByteArray data = QJsonDocument(page.data).toJson(QJsonDocument::Compact).replace('<', "\\u003c");
    // The browser keeps the user's place under this name, so a page with other content starts afresh.
    const QByteArray id = "mazewright-" + QCryptographicHash::hash(data, QCryptographicHash::Sha1).toHex();
    html += u"<script id='data' type='application/json' data-id='%1'>%2</script>\n"_s.arg(
        QLatin1StringView(id), QString::fromUtf8(data));
    for (const QString& script : QStringList{u"common.js"_s} + page.scripts)
        html += u"<script>\n%1</script>\n"_s.arg(webResource(script));
    html += u"</body></html>\n"_s;
    saveFiles({{path, [&html](std::ostream& out) { out << html.toStdString(); }}});
}

BoardLayers layersOf(BoardView view)
{
    view.medium = Medium::Vector;
    view.theme.solid = view.theme.backdrop;
    const QList<WebShape> shapes = shapesOf(
        [&view](QPainter& painter) { paintBoard(painter, view, toQt(view.tiling().extent().grown(1))); });
    // The floor is painted first.
    const qsizetype floors =
        !shapes.isEmpty() && shapes.first().style == u"fill:"_s + cssColour(view.theme.floor) ? 1 : 0;
    return {svgOf(shapes.first(floors)), svgOf(shapes.sliced(floors))};
}

} // namespace mazewright
