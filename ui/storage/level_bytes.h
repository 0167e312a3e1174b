#pragma once

#include <mazewright/level.h>

#include <QByteArray>

// A level exactly as it is in memory, for autosaves and the clipboard. No text format can stand in: each
// leaves something for its reader to work out.
namespace mazewright {

QByteArray bytesOfLevel(const Level& level);
/// Throws Error if they are damaged.
Level levelFromBytes(const QByteArray& bytes);

} // namespace mazewright
