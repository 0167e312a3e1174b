#pragma once

#include "core/io/reading.h"
#include "core/io/write_options.h"

#include <QVariantMap>

// What is known of a file that the file itself has no room for. It is kept in the settings.

namespace mazewright {

class MazeDataChange;

/// Whether it is a level whose symbols mean what the user has said, rather than what was guessed.
bool hasChosenLegend(const Design& design);

/// Notes which level of the file the design is. With a format, also that the file is to be read in that, with
/// the design's legend.
void rememberReading(const QString& path, const Design& design, const Format* format);
ReadOptions rememberedReading(const QString& path);

/// How the file's document was last exported.
void rememberExport(const QString& path, const QVariantMap& recipe);
QVariantMap rememberedExport(const QString& path);

/// Whether the file, and each class that the change alters, is as Mazewright last wrote it with the user's
/// leave.
bool altersOnlyOwnWork(const MazeDataChange& change);
void rememberAsWritten(const MazeDataChange& change);

/// Where a level was last exported for the game, or opened with its class.
QString lastGameFolder();
void rememberGameFolder(const QString& folder);

/// The legend files that the user has saved or opened, the latest first.
QStringList knownLegendFiles();
void rememberLegendFile(const QString& path);

struct TextExport {
    const Format* format = nullptr;
    WriteOptions options;

    [[nodiscard]] QVariantMap toMap() const;
    /// Nothing if it is not one that this version can use.
    static std::optional<TextExport> fromMap(const QVariantMap& map);
};

} // namespace mazewright
