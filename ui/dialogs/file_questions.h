#pragma once

#include "core/io/format.h"

#include <QStringList>

class QWidget;

// File dialogs.
namespace mazewright {

class Document;

enum class Openable : std::uint8_t { Designs, Anything };
/// For a file dialog. Anything includes collections and pictures.
QString designFilter(Openable openable);

/// The document's file, or its name in the folder last used; without an extension.
QString suggestedPath(const Document& document);
QString suggestedPath(const QString& name);

/// These return nothing, or an empty path, if the user cancels.
QString askForFileToOpen(QWidget* parent, const QString& title, const QString& filter);
QStringList askForFilesToOpen(QWidget* parent, const QString& title, const QString& filter);
QString askForPictureFile(QWidget* parent, const QString& title);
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
