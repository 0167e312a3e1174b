#include "ui/dialogs/lesson_dialogs.h"
#include "ui/dialogs/web_fields.h"
#include "ui/system/qt_text.h"
#include "ui/widgets/design_preview.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>

namespace mazewright {
namespace {

class RunExportDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(RunExportDialog)

public:
    RunExportDialog(QWidget* parent, const Design& design, const Player& player, const RunExcerpt& run,
                    CodeLanguage language, Motion motion)
        : FormDialog(parent,
                     motion == Motion::Animated ? tr("Save the Run") : tr("Save This Step as a Picture"),
                     tr("Save…")),
          design_(design),
          player_(player),
          run_(run),
          language_(language),
          motion_(motion),
          type_(new QComboBox),
          speed_(new QDoubleSpinBox),
          askedAt_(new QLineEdit),
          preview_(new DesignPreview)
    {
        type_->setObjectName("format");
        type_->addItems({tr("Animated GIF"), tr("Web page, to step through")});
        rememberRow(key("type"), type_);
        form().addRow(tr("&Type"), type_);
        form().setRowVisible(type_, motion == Motion::Animated);
        size_ = remember(key("size"), addNumber(tr("Si&ze"), FrameOptions().size, FrameOptions::smallest,
                                                FrameOptions::largest, tr(" pixels")));
        size_->setSingleStep(80);
        speed_->setDecimals(1);
        speed_->setRange(0, GifOptions::fastest);
        speed_->setSingleStep(0.5);
        speed_->setSuffix(tr(" frames a second"));
        speed_->setSpecialValueText(tr("To suit the run"));
        form().addRow(tr("S&peed"), remember(key("speed"), speed_));
        asked_ = addNumber(tr("&Questions"), 0, 0, 1000);
        asked_->setObjectName("questions");
        asked_->setSpecialValueText(tr("None"));
        askedAt_->setObjectName("asked-at");
        askedAt_->setPlaceholderText(tr("Spread over the run"));
        askedAt_->setToolTip(tr("Or list them, such as 3, 7, 12"));
        form().addRow(tr("&At steps"), askedAt_);
        stack_ =
            remember(key("stack"),
                     addBox(tr("Show the &%1").arg(titleOf(player.algorithm().workingSet).toLower()), true));
        code_ = remember(key("code"), addBox(tr("Show the &code"), true));
        form().setRowVisible(code_, !player.algorithm().pseudocode.empty());
        browser_ = addBrowserBox(*this);
        preview_->setMinimumWidth(480);
        addPreview(preview_);

        connect(type_, &QComboBox::currentIndexChanged, this, &RunExportDialog::refresh);
        connect(askedAt_, &QLineEdit::textChanged, this, &RunExportDialog::refresh);
        for (QSpinBox* number : {size_, asked_})
            connect(number, &QSpinBox::valueChanged, this, &RunExportDialog::refresh);
        for (QCheckBox* box : {stack_, code_})
            connect(box, &QCheckBox::toggled, this, &RunExportDialog::refresh);
        refresh();
    }

    [[nodiscard]] RunExport choice() const
    {
        RunExport chosen{{frames(), speed_->value() > 0
                                        ? std::optional(std::max(speed_->value(), GifOptions::slowest))
                                        : std::nullopt}};
        if (isWebPage())
            chosen.page = {code_->isChecked(), language_, asking(), stack_->isChecked()};
        chosen.opensBrowser = isWebPage() && browser_->isChecked();
        return chosen;
    }

private:
    static QString key(const char* name) { return QStringLiteral("run-picture/") + QLatin1StringView(name); }
    [[nodiscard]] bool isWebPage() const { return motion_ == Motion::Animated && type_->currentIndex() == 1; }
    [[nodiscard]] Asking asking() const
    {
        return {asked_->value(), stepsListedIn(askedAt_->text().toStdString())};
    }

    [[nodiscard]] FrameOptions frames() const
    {
        return {isWebPage() ? FrameOptions().size : size_->value(), stack_->isChecked(), code_->isChecked(),
                language_};
    }

    [[nodiscard]] QString remarkOnPage()
    {
        checkWatchable(run_);
        if (!possible_)
            possible_ = questionsOn(run_.recording, run_.steps);
        QStringList steps;
        for (const RunQuestion& question : chosenQuestions(*possible_, asking()))
            steps << QString::number(question.step);
        constexpr qsizetype mostNamed = 12;
        const QString asks =
            steps.isEmpty() ? QString()
                            : tr(" It asks which room is next before step %1%2, and counts the mistakes.")
                                  .arg(steps.mid(0, mostNamed).join(QStringLiteral(", ")),
                                       steps.size() > mostNamed ? tr(" and so on") : QString());
        return tr("One file that plays in any browser, with no network.") +
               (run_.rival ? tr(" It has the run on the left.") : QString()) + asks +
               (!steps.isEmpty() && stack_->isChecked()
                    ? tr(" The answers can be read off the list, unless you hide it.")
                    : QString());
    }

    void refresh()
    {
        form().setRowVisible(size_, !isWebPage());
        form().setRowVisible(speed_, motion_ == Motion::Animated && !isWebPage());
        form().setRowVisible(stack_, player_.algorithm().workingSet != WorkingSet::None);
        for (QWidget* field : std::initializer_list<QWidget*>{asked_, askedAt_})
            form().setRowVisible(field, isWebPage() && !player_.algorithm().lineNotes.empty());
        form().setRowVisible(browser_, isWebPage());
        asked_->setEnabled(askedAt_->text().trimmed().isEmpty());
        const QImage picture =
            ExcerptFrames(design_, isWebPage() ? RunExcerpt(run_.recording, run_.steps) : run_, frames())
                .frameOf(player_, player_.step());
        preview_->setContent(picture);
        try {
            setRemark(isWebPage() ? remarkOnPage()
                                  : tr("%1 × %2 pixels.").arg(picture.width()).arg(picture.height()));
        } catch (const Error& error) {
            setRefusal(asSentence(error.what()));
        }
    }

    const Design& design_;
    const Player& player_;
    const RunExcerpt& run_;
    CodeLanguage language_;
    Motion motion_;
    std::optional<std::vector<RunQuestion>> possible_;
    QComboBox* type_;
    QSpinBox* size_ = nullptr;
    QDoubleSpinBox* speed_;
    QSpinBox* asked_ = nullptr;
    QLineEdit* askedAt_;
    QCheckBox* stack_ = nullptr;
    QCheckBox* code_ = nullptr;
    QCheckBox* browser_ = nullptr;
    DesignPreview* preview_;
};

} // namespace

std::optional<RunExport> askForRunPicture(QWidget* parent, const Design& design, const Player& player,
                                          const RunExcerpt& run, CodeLanguage language, Motion motion)
{
    RunExportDialog dialog(parent, design, player, run, language, motion);
    return dialog.isAcceptedByUser() ? std::optional(dialog.choice()) : std::nullopt;
}

} // namespace mazewright
