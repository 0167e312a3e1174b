#pragma once

#include <QImage>
#include <QStringList>

namespace mazewright {

/// Such as "cat", in alphabetical order.
QStringList builtInShapes();

/// In black on white, without margins. Throws Error for another name.
QImage builtInShape(const QString& name);

} // namespace mazewright
