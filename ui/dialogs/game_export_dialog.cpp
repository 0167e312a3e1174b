#include "core/game/game_export.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/document/jobs.h"
#include "ui/output/qt_text.h"
#include "ui/widgets/design_preview.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSettings>
#include <QToolButton>

namespace mazewright {
namespace {

constexpr QLatin1StringView gameFolderKey("gameFolder");

class GameExportDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(GameExportDialog)

public:
    GameExportDialog(QWidget* parent, const GameExport& prepared, const QFileInfo& suggestion)
        : FormDialog(parent, tr("Export for Game"),
                     hasErrors(prepared.problems) ? tr("Export Anyway") : tr("Export")),
          prepared_(prepared),
          name_(new QLineEdit(suggestion.fileName().replace(
              QRegularExpression(QStringLiteral("[^A-Za-z0-9_]")), QStringLiteral("_")))),
          folder_(new QLineEdit(
              QDir::toNativeSeparators(QSettings().value(gameFolderKey, suggestion.path()).toString())))
    {
        name_->setObjectName("name");
        name_->selectAll();
        folder_->setObjectName("folder");
        folder_->setAccessibleName(tr("Folder"));
        auto* browse = new QToolButton;
        browse->setText(tr("Choose…"));
        auto* folderRow = new QHBoxLayout;
        folderRow->addWidget(folder_);
        folderRow->addWidget(browse);
        form().addRow(tr("&Name"), name_);
        form().addRow(tr("Folder"), folderRow);
        auto* preview = new DesignPreview;
        preview->setContent(prepared.level);
        addPreview(preview);

        connect(name_, &QLineEdit::textChanged, this, &GameExportDialog::refresh);
        connect(browse, &QToolButton::clicked, this, [this] {
            if (const QString folder =
                    QFileDialog::getExistingDirectory(this, tr("The Game's Folder"), folder_->text());
                !folder.isEmpty())
                folder_->setText(QDir::toNativeSeparators(folder));
        });
        refresh();
    }

    [[nodiscard]] GameTarget target() const
    {
        return {name_->text().toStdString(), QDir(folder_->text()).absolutePath()};
    }

private:
    void refresh()
    {
        try {
            checkLevelName(target().name);
        } catch (const Error& error) {
            setRefusal(describe(error));
            return;
        }
        QStringList parts{tr("This writes %1.txt, %1_rotation.txt and %1_mazedata.py.").arg(name_->text()),
                          tr("The first two belong beside the game's run.py. The third holds a class to "
                             "paste into its mazedata.py, and says how.")};
        for (const std::string& note : prepared_.notes)
            parts << asSentence(note);
        constexpr std::size_t mostShown = 3;
        const std::span problems(prepared_.problems);
        for (const Problem& problem : problems.first(std::min(problems.size(), mostShown)))
            parts << (problem.severity == Severity::Error ? tr("Error: %1") : tr("Warning: %1"))
                         .arg(toQt(problem.message));
        if (problems.size() > mostShown)
            parts << tr("More problems: %L1.").arg(problems.size() - mostShown);
        if (problems.empty())
            parts << tr("No problems were found.");
        setRemark(parts.join(QStringLiteral("\n\n")));
    }

    const GameExport& prepared_;
    QLineEdit* name_;
    QLineEdit* folder_;
};

} // namespace

std::optional<GameTarget> askForGameTarget(QWidget* parent, const GameExport& prepared,
                                           const QString& suggestion)
{
    GameExportDialog dialog(parent, prepared, QFileInfo(suggestion));
    if (!dialog.isAcceptedByUser())
        return std::nullopt;
    QSettings().setValue(gameFolderKey, dialog.target().folder);
    return dialog.target();
}

} // namespace mazewright
