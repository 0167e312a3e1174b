#pragma once

#include "core/io/format.h"
#include "ui/storage/file_stamp.h"

class QWidget;

// Message boxes and file dialogs. Text from files is never taken for markup.
namespace mazewright {

class Document;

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

/// The document's file, or its name in the folder last used; without an extension.
QString suggestedPath(const Document& document);
QString suggestedPath(const QString& name);

/// These return nothing, or an empty path, if the user cancels.
QString askForFileToOpen(QWidget* parent, const QString& title, const QString& filter);
QStringList askForFilesToOpen(QWidget* parent, const QString& title, const QString& filter);
QString askForFolder(QWidget* parent, const QString& title, const QString& suggestion);
/// A name that ends in none of `suffixes` gets the first, or with a filter for each, that of the one chosen.
QString askForFileToSave(QWidget* parent, const QString& title, const QString& suggestion,
                         const QString& filter, const QStringList& suffixes);

QString askForWebPageFile(QWidget* parent, const QString& suggestion);

struct FileChoice {
    QString path;
    const Format* format = nullptr;
};
/// The suggested format has the extension of `legend`, if that has one.
std::optional<FileChoice> askForFileAndFormat(QWidget* parent, const QString& title,
                                              const QString& suggestion,
                                              const std::vector<const Format*>& offered,
                                              const Format& suggested, const Legend* legend = nullptr);

} // namespace mazewright
