#include "ui/dialogs/questions.h"

#include "core/format/writing.h"
#include "ui/document/document.h"
#include "ui/output/qt_text.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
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
    return QSettings().value(folderKey, QDir::currentPath()).toString();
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
    dialog.selectFile(QFileInfo(suggestion).fileName() + u'.' + suffix);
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

UnsavedAnswer askAboutUnsaved(QWidget* parent, const QString& name)
{
    return Question(parent, Question::tr("Save the changes to %1?").arg(name),
                    Question::tr("If you do not, they are lost."))
        .ask<UnsavedAnswer>({{UnsavedAnswer::Save, Question::tr("&Save")},
                             {UnsavedAnswer::Discard, Question::tr("&Discard")},
                             {UnsavedAnswer::Cancel, Question::tr("Cancel")}});
}

LossAnswer askAboutLosses(QWidget* parent, const Format& format, const std::vector<std::string>& losses,
                          bool offersMaze)
{
    QList<std::pair<LossAnswer, QString>> choices{{LossAnswer::SaveAnyway, Question::tr("Save &Anyway")},
                                                  {LossAnswer::Cancel, Question::tr("Cancel")}};
    if (offersMaze)
        choices.prepend({LossAnswer::UseMazeFormat, Question::tr("Save as .&maze…")});
    return Question(parent,
                    Question::tr("Saving in the format \"%1\" loses %2.")
                        .arg(translated(format.title), asList(losses)),
                    offersMaze ? Question::tr("A .maze file holds shapes, locks, markers and portals, and "
                                              "leaves this file as it is.")
                               : QString())
        .ask(choices);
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
    return document.file().path.isEmpty()
               ? QDir(lastFolder()).filePath(document.name().toLower().replace(u' ', u'-'))
               : file.dir().filePath(file.completeBaseName());
}

QString askForFileToOpen(QWidget* parent, const QString& title, const QString& filter)
{
    QFileDialog dialog(parent, title, lastFolder(), filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return run(dialog);
}

QString askForFileToSave(QWidget* parent, const QString& title, const QString& suggestion,
                         const QString& filter, const QString& suffix)
{
    QFileDialog dialog(parent, title, {}, filter);
    prepareToSave(dialog, suggestion, suffix);
    return run(dialog);
}

std::optional<FileChoice> askForFileAndFormat(QWidget* parent, const QString& title,
                                              const QString& suggestion,
                                              const std::vector<const Format*>& offered,
                                              const Format& suggested)
{
    const auto filterOf = [](const Format& format) {
        return QStringLiteral("%1 (*.%2)").arg(translated(format.title), toQt(format.extension));
    };
    QMap<QString, const Format*> byFilter;
    QStringList filters;
    for (const Format* format : offered) {
        filters.append(filterOf(*format));
        byFilter.insert(filters.last(), format);
    }
    QFileDialog dialog(parent, title, {}, filters.join(QStringLiteral(";;")));
    dialog.selectNameFilter(filterOf(suggested));
    prepareToSave(dialog, suggestion, toQt(suggested.extension));
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& filter) {
        dialog.setDefaultSuffix(toQt(byFilter.value(filter, &suggested)->extension));
    });
    const QString path = run(dialog);
    if (path.isEmpty())
        return std::nullopt;
    // An extension that was typed counts for more than the filter.
    const Format* filtered = byFilter.value(dialog.selectedNameFilter(), &suggested);
    const Format* typed = formatForPath(toPath(path), filtered);
    return FileChoice{path, std::count(offered.begin(), offered.end(), typed) > 0 ? typed : filtered};
}

} // namespace mazewright
