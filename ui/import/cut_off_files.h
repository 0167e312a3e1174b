#pragma once

#include <QByteArray>

namespace mazewright {

/// Whether a picture's file ends before its picture does. Qt gives what there is of such a file, without a
/// word. `format` is Qt's name for its kind.
bool isCutOff(const QByteArray& bytes, const QByteArray& format);

} // namespace mazewright
