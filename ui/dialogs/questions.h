#pragma once

#include "core/io/format.h"
#include "ui/storage/file_stamp.h"

class QWidget;

// Message boxes. Text from files is never taken for markup.
namespace mazewright {

void tell(QWidget* parent, const QString& headline, const QString& detail);
/// Returns whether the user pressed the button that says `action`, rather than Cancel.
bool confirm(QWidget* parent, const QString& headline, const QString& detail, const QString& action);

enum class UnsavedAnswer : std::uint8_t { Save, Discard, Cancel };
UnsavedAnswer askAboutUnsaved(QWidget* parent, const QStringList& names);
/// Before a run that the user has steered is given up. Save means to keep it in the document.
UnsavedAnswer askAboutChoices(QWidget* parent);

enum class LossAnswer : std::uint8_t { UseMazeFormat, SaveAnyway, Cancel };
LossAnswer askAboutLosses(QWidget* parent, const Format& format, const Caveats& caveats, bool offersMaze);

enum class RecoveryAnswer : std::uint8_t { Restore, Discard, Later };
RecoveryAnswer askAboutRecovery(QWidget* parent, const QStringList& names);

/// Asks only about files that exist and are not as `known` has them.
bool mayOverwrite(QWidget* parent, const QStringList& paths, const FileStamps& known);

} // namespace mazewright
