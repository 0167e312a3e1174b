#include "ui/dialogs/questions.h"

#include "core/io/writing.h"
#include "ui/document/document.h"
#include "ui/output/render.h"
#include "ui/system/folders.h"
#include "ui/system/qt_text.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>

namespace mazewright {
namespace {

constexpr QLatin1StringView folderKey("lastFolder");

class Question : public QMessageBox {
    Q_DECLARE_TR_FUNCTIONS(Question)

public:
    Question(QWidget* parent, const QString& headline, const QString& detail)
        : QMessageBox(Warning, tr("Mazewright"), {}, NoButton, parent)
    {
        setTextFormat(Qt::RichText);
        setText(QStringLiteral("<p><b>%1</b></p><p style='white-space: pre-wrap'>%2</p>")
                    .arg(headline.toHtmlEscaped(), detail.toHtmlEscaped()));
    }

    /// The first choice is the default, and the last is what Esc gives.
    template <class Answer>
    Answer ask(const QList<std::pair<Answer, QString>>& choices)
    {
        QList<QAbstractButton*> choiceButtons;
        for (const auto& choice : choices) {
            const ButtonRole role = &choice == &choices.last()    ? RejectRole
                                    : &choice == &choices.first() ? AcceptRole
                                                                  : DestructiveRole;
            choiceButtons.append(addButton(choice.second, role));
        }
        setDefaultButton(qobject_cast<QPushButton*>(choiceButtons.first()));
        setEscapeButton(choiceButtons.last());
        exec();
        return choices.value(choiceButtons.indexOf(clickedButton()), choices.last()).first;
    }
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

void tell(QWidget* parent, const QString& headline, const QString& detail)
{
    Question(parent, headline, detail).ask<bool>({{true, Question::tr("OK")}});
}

bool confirm(QWidget* parent, const QString& headline, const QString& detail, const QString& action)
{
    return Question(parent, headline, detail).ask<bool>({{true, action}, {false, Question::tr("Cancel")}});
}

UnsavedAnswer askAboutUnsaved(QWidget* parent, const QStringList& names)
{
    if (names.size() > 1) {
        return Question(parent,
                        Question::tr("Save the changes to %n document(s)?", nullptr,
                                     static_cast<int>(names.size())),
                        Question::tr("%1\n\nIf you do not, they are lost.").arg(names.join(u'\n')))
            .ask<UnsavedAnswer>({{UnsavedAnswer::Save, Question::tr("&Save All")},
                                 {UnsavedAnswer::Discard, Question::tr("&Discard All")},
                                 {UnsavedAnswer::Cancel, Question::tr("Cancel")}});
    }
    return Question(parent, Question::tr("Save the changes to %1?").arg(names.first()),
                    Question::tr("If you do not, they are lost."))
        .ask<UnsavedAnswer>({{UnsavedAnswer::Save, Question::tr("&Save")},
                             {UnsavedAnswer::Discard, Question::tr("&Discard")},
                             {UnsavedAnswer::Cancel, Question::tr("Cancel")}});
}

UnsavedAnswer askAboutChoices(QWidget* parent)
{
    return Question(parent, Question::tr("Keep what you have carved?"),
                    Question::tr("If you do not, the maze goes back to what it was before."))
        .ask<UnsavedAnswer>({{UnsavedAnswer::Save, Question::tr("&Keep")},
                             {UnsavedAnswer::Discard, Question::tr("&Discard")},
                             {UnsavedAnswer::Cancel, Question::tr("&Go On Choosing")}});
}

LossAnswer askAboutLosses(QWidget* parent, const Format& format, const Caveats& caveats, bool offersMaze)
{
    QList<std::pair<LossAnswer, QString>> choices{{LossAnswer::SaveAnyway, Question::tr("Save &Anyway")},
                                                  {LossAnswer::Cancel, Question::tr("Cancel")}};
    QStringList details;
    for (const std::string& warning : caveats.warnings)
        details << asSentence(warning);
    if (offersMaze) {
        choices.prepend({LossAnswer::UseMazeFormat, Question::tr("Save as .&maze…")});
        details << Question::tr(
            "A .maze file holds shapes, locks, markers and portals, and leaves this file as it is.");
    }
    const QString title = toQt(format.title);
    const QString headline =
        caveats.losses.empty()
            ? Question::tr("Save in the format \"%1\"?").arg(title)
            : Question::tr("Saving in the format \"%1\" loses %2.").arg(title, asList(caveats.losses));
    return Question(parent, headline, details.join(QStringLiteral("\n\n"))).ask(choices);
}

RecoveryAnswer askAboutRecovery(QWidget* parent, const QStringList& names)
{
    return Question(parent, Question::tr("Mazewright ended with work unsaved."),
                    Question::tr("This can be brought back:\n%1").arg(names.join(u'\n')))
        .ask<RecoveryAnswer>({{RecoveryAnswer::Restore, Question::tr("&Restore")},
                              {RecoveryAnswer::Discard, Question::tr("&Discard")},
                              {RecoveryAnswer::Later, Question::tr("&Later")}});
}

bool mayOverwrite(QWidget* parent, const QStringList& paths, const FileStamps& known)
{
    QStringList lines;
    for (const QString& path : filesNotAsKnown(paths, known)) {
        const QString line = known.contains(path) ? Question::tr("%1 was changed by another program.")
                                                  : Question::tr("%1 exists already.");
        lines.append(line.arg(QFileInfo(path).fileName()));
    }
    return lines.isEmpty() || confirm(parent, Question::tr("Replace what is there?"), lines.join(u'\n'),
                                      Question::tr("&Replace"));
}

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
    return askForFileToSave(parent, Question::tr("Export as a Web Page"), suggestion,
                            Question::tr("Web pages (*.html)"),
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
            parent, Question::tr("%1 would be no %2.").arg(QFileInfo(path).fileName(), toQt(typed->title)),
            Question::tr(
                "It would hold the format \"%1\". For an array, choose it in File > Export Level or Text.")
                .arg(toQt(format->title)),
            Question::tr("Write It &Anyway")))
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

} // namespace mazewright
