#include "ui/import/built_in_shapes.h"

#include <mazewright/error.h>

#include <QCoreApplication>
#include <QDir>
#include <QPainter>
#include <QSvgRenderer>

namespace mazewright {

QStringList builtInShapes()
{
    QStringList names;
    for (const QFileInfo& file : QDir(QStringLiteral(":/shapes")).entryInfoList(QDir::Files, QDir::Name))
        names << file.baseName();
    return names;
}

QImage builtInShape(const QString& name, int side)
{
    if (!builtInShapes().contains(name))
        throw Error(QCoreApplication::translate("mask", "there is no shape \"%1\"; these are built in: %2")
                        .arg(name, builtInShapes().join(QStringLiteral(", ")))
                        .toStdString());

    QSvgRenderer drawing(QStringLiteral(":/shapes/%1.svg").arg(name));
    QImage image(drawing.viewBoxF().size().scaled(side, side, Qt::KeepAspectRatio).toSize(),
                 QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    drawing.render(&painter);
    painter.end();
    return image;
}

} // namespace mazewright
