#pragma once

#include <QImage>
#include <QStringList>

namespace mazewright {

/// Such as "cat", in alphabetical order.
QStringList builtInShapes();

/// In black on white, without margins. The usual `side` gives some ten pixels to each room of the largest
/// maze that fits a page. Throws Error for another name.
QImage builtInShape(const QString& name, int side = 1000);

} // namespace mazewright
