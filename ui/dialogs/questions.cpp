#include "ui/dialogs/questions.h"

#include "ui/system/qt_text.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>

namespace mazewright {
namespace {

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

} // namespace mazewright
