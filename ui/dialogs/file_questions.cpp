#include "ui/dialogs/file_questions.h"

#include "core/io/writing.h"
#include "core/legend/legend_file.h"
#include "ui/dialogs/questions.h"
#include "ui/document/document.h"
#include "ui/output/render.h"
#include "ui/system/folders.h"
#include "ui/system/qt_text.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QRegularExpression>
#include <QSettings>

namespace mazewright {
namespace {

constexpr QLatin1StringView folderKey("lastFolder");
constexpr QLatin1StringView picturePatterns("*.png *.jpg *.jpeg *.bmp *.gif *.svg *.pbm");

struct FileQuestion {
    Q_DECLARE_TR_FUNCTIONS(FileQuestion)
};

QString lastFolder()
{
    return QSettings().value(folderKey, startingFolder()).toString();
}

QString run(QFileDialog& dialog)
{
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty())
        return {};
    const QFileInfo file(dialog.selectedFiles().constFirst());
    QSettings().setValue(folderKey, file.absolutePath());
    return file.absoluteFilePath();
}

void prepareToSave(QFileDialog& dialog, const QString& suggestion, const QString& suffix)
{
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.setDirectory(QFileInfo(suggestion).path());
    const QString name = QFileInfo(suggestion).fileName();
    const QString ending = u'.' + suffix;
    dialog.selectFile(name.endsWith(ending, Qt::CaseInsensitive) ? name : name + ending);
}

/// Qt adds a suffix only to a name without any dot, and so has not asked about replacing this file.
QString withSuffix(QWidget* parent, const QString& path, const QString& suffix)
{
    const QString whole = path + u'.' + suffix;
    return mayOverwrite(parent, {whole}, {}) ? whole : QString();
}

} // namespace

QString suggestedPath(const Document& document)
{
    const QFileInfo file(document.file().path);
    return document.file().path.isEmpty() ? suggestedPath(document.name())
                                          : file.dir().filePath(file.completeBaseName());
}

QString suggestedPath(const QString& name)
{
    return QDir(lastFolder()).filePath(asFileName(name).toLower().replace(u' ', u'-'));
}

QStringList askForFilesToOpen(QWidget* parent, const QString& title, const QString& filter)
{
    QFileDialog dialog(parent, title, lastFolder(), filter);
    dialog.setFileMode(QFileDialog::ExistingFiles);
    return run(dialog).isEmpty() ? QStringList() : dialog.selectedFiles();
}

QString askForFolder(QWidget* parent, const QString& title, const QString& suggestion)
{
    QFileDialog dialog(parent, title, suggestion);
    dialog.setFileMode(QFileDialog::Directory);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    return run(dialog);
}

QString askForFileToOpen(QWidget* parent, const QString& title, const QString& filter)
{
    QFileDialog dialog(parent, title, lastFolder(), filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return run(dialog);
}

QString askForFileToSave(QWidget* parent, const QString& title, const QString& suggestion,
                         const QString& filter, const QStringList& suffixes)
{
    QFileDialog dialog(parent, title, {}, filter);
    prepareToSave(dialog, suggestion, suffixes.first());
    if (dialog.nameFilters().size() == suffixes.size())
        QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& chosen) {
            dialog.setDefaultSuffix(suffixes.value(dialog.nameFilters().indexOf(chosen)));
        });
    const QString path = run(dialog);
    const bool isWhole = path.isEmpty() || suffixes.contains(QFileInfo(path).suffix().toLower());
    return isWhole ? path : withSuffix(parent, path, dialog.defaultSuffix());
}

QString askForWebPageFile(QWidget* parent, const QString& suggestion)
{
    return askForFileToSave(parent, FileQuestion::tr("Export as a Web Page"), suggestion,
                            FileQuestion::tr("Web pages (*.html)"),
                            {QStringLiteral("html"), QStringLiteral("htm")});
}

std::optional<FileChoice> askForFileAndFormat(QWidget* parent, const QString& title,
                                              const QString& suggestion,
                                              const std::vector<const Format*>& offered,
                                              const Format& suggested, const Legend* legend)
{
    const auto isGames = [&](const Format& format) {
        return &format == &suggested && format.spelling == Spelling::InText && legend != nullptr &&
               !legend->extension.empty();
    };
    const auto suffixOf = [&](const Format& format) {
        return toQt(isGames(format) ? legend->extension : format.extension);
    };
    const auto filterOf = [&](const Format& format) {
        return QStringLiteral("%1 (*.%2)")
            .arg(toQt(isGames(format) ? legend->name : format.title), suffixOf(format));
    };
    QMap<QString, const Format*> byFilter;
    QStringList filters;
    for (const Format* format : offered) {
        filters.append(filterOf(*format));
        byFilter.insert(filters.last(), format);
    }
    QFileDialog dialog(parent, title, {}, filters.join(QStringLiteral(";;")));
    dialog.selectNameFilter(filterOf(suggested));
    prepareToSave(dialog, suggestion, suffixOf(suggested));
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& filter) {
        dialog.setDefaultSuffix(suffixOf(*byFilter.value(filter, &suggested)));
    });
    const QString path = run(dialog);
    if (path.isEmpty())
        return std::nullopt;
    // An extension that was typed counts for more than the filter.
    const Format* filtered = byFilter.value(dialog.selectedNameFilter(), &suggested);
    const Format* typed = formatForPath(toPath(path), filtered);
    const Format* format = std::ranges::count(offered, typed) > 0 ? typed : filtered;
    const bool namesSourceCode = typed != format && typed->spelling == Spelling::InCode;
    const bool isLikeOwnFile = QFileInfo::exists(suggestion + u'.' + QFileInfo(path).suffix());
    if (namesSourceCode && !isLikeOwnFile &&
        !confirm(
            parent,
            FileQuestion::tr("%1 would be no %2.").arg(QFileInfo(path).fileName(), toQt(typed->title)),
            FileQuestion::tr(
                "It would hold the format \"%1\". For an array, choose it in File > Export Level or Text.")
                .arg(toQt(format->title)),
            FileQuestion::tr("Write It &Anyway")))
        return std::nullopt;

    // A game may want any extension for its levels, but the end of "week 1.2" is none.
    static const QRegularExpression extension(QStringLiteral("^[A-Za-z]{1,6}$"));
    const QString suffix = QFileInfo(path).suffix();
    const bool isOwn =
        extension.match(suffix).hasMatch() && !namesPicture(toPath(path)) && format != &maze_file::entry;
    const QString whole =
        isOwn || suffix.toLower() == suffixOf(*format) ? path : withSuffix(parent, path, suffixOf(*format));
    return whole.isEmpty() ? std::nullopt : std::optional(FileChoice{whole, format});
}

QString askForPictureFile(QWidget* parent, const QString& title)
{
    return askForFileToOpen(parent, title,
                            FileQuestion::tr("Pictures (%1);;All files (*)").arg(picturePatterns));
}

QString designFilter(Openable openable)
{
    QStringList patterns{QStringLiteral("*.sok"), QStringLiteral("*.md")};
    for (const Format* format : formats()) {
        if (format->read != nullptr)
            patterns << QStringLiteral("*.") + toQt(format->extension);
    }
    for (const Legend& legend : builtInLegends()) {
        if (!legend.extension.empty())
            patterns << QStringLiteral("*.") + toQt(legend.extension);
    }
    patterns.removeDuplicates();
    patterns.sort();
    if (openable == Openable::Anything)
        patterns << QStringLiteral("*.mazes") << picturePatterns;
    return FileQuestion::tr("Mazes and levels (%1);;All files (*)").arg(patterns.join(u' '));
}

} // namespace mazewright
