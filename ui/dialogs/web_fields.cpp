#include "ui/dialogs/web_fields.h"

#include <QCheckBox>

namespace mazewright {
namespace {

struct WebFields {
    Q_DECLARE_TR_FUNCTIONS(WebFields)
};

} // namespace

QCheckBox* addBrowserBox(FormDialog& dialog)
{
    QCheckBox* box = dialog.addBox(WebFields::tr("Open it in m&y browser"), true);
    box->setObjectName("browser");
    return dialog.remember(QStringLiteral("webPage/opens"), box);
}

std::optional<CollectionPageChoice> askForCollectionPage(QWidget* parent)
{
    FormDialog dialog(parent, WebFields::tr("Export as a Web Page"), WebFields::tr("Export…"));
    const QCheckBox* answers = dialog.remember(
        QStringLiteral("webPage/answers"), dialog.addBox(WebFields::tr("A button that shows each &answer")));
    const QCheckBox* browser = addBrowserBox(dialog);
    dialog.setRemark(WebFields::tr(
        "One file that goes from maze to maze, and remembers where the player was. It needs no network."));
    if (!dialog.isAcceptedByUser())
        return std::nullopt;
    return CollectionPageChoice{answers->isChecked() ? WebAnswer::OnRequest : WebAnswer::LeftOut,
                                browser->isChecked()};
}

} // namespace mazewright
