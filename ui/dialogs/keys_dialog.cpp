#include "ui/dialogs/keys_dialog.h"

#include "core/edit/legend_edits.h"
#include "core/solve/keys.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/document/jobs.h"
#include "ui/widgets/design_preview.h"

#include <QCheckBox>
#include <QSpinBox>

namespace mazewright {
namespace {

struct KeysDialog {
    Q_DECLARE_TR_FUNCTIONS(KeysDialog)
};

} // namespace

QString addKeysTo(Level& level, const KeyPlacing& placing, Progress progress)
{
    QStringList remarks{KeysDialog::tr("The level can be won, and every key is needed.")};
    if (KeysAndDoors(level).count() > 0)
        remarks << KeysDialog::tr("They replace the keys and doors that it had.");
    const Legend before = level.dialect().legend;
    if (const int kinds = before.keysAreSpent ? 1 : placing.count; std::ssize(keyPairsOf(before)) < kinds)
        addKeySymbols(level, kinds);
    if (keyPairsOf(level.dialect().legend).size() > keyPairsOf(before).size())
        remarks << KeysDialog::tr("The legend gains symbols for them.");
    const BypassesShut shut = placeKeysAndDoors(level, placing, progress);
    if (shut.byWalls > 0)
        remarks << KeysDialog::tr("Tiles walled up, where a loop led round a door: %L1.").arg(shut.byWalls);
    if (shut.byDoors > 0)
        remarks << KeysDialog::tr("Further doors, where a loop leads round one: %L1.").arg(shut.byDoors);
    return remarks.join(u' ');
}

std::optional<KeyPlacing> askToAddKeys(QWidget* parent, Jobs& jobs, const Level& level)
{
    FormDialog dialog(parent, KeysDialog::tr("Add Keys and Doors"), KeysDialog::tr("Add"));
    QSpinBox* count = dialog.addNumber(KeysDialog::tr("&Keys"), 3, 1, mostKeysPlaced);
    count->setObjectName("count");
    QSpinBox* seed = dialog.addSeed();
    QCheckBox* walls = dialog.addBox(KeysDialog::tr("&Wall up loops that lead round a door"), true);
    QCheckBox* goal =
        dialog.addBox(KeysDialog::tr("Move the &goal as far from the start as it can be"), false);
    goal->setEnabled(level.markers().goals.size() == 1);
    auto* preview = new DesignPreview;
    dialog.addPreview(preview);
    const auto chosen = [=] {
        return KeyPlacing{count->value(), static_cast<std::uint64_t>(seed->value()),
                          walls->isChecked() ? Bypass::Wall : Bypass::FurtherDoor,
                          goal->isChecked() ? GoalPlace::Farthest : GoalPlace::Kept};
    };

    LatestJob trial(jobs,
                    {.owner = &dialog, .failed = [&dialog, preview, &level](const std::exception& error) {
                         dialog.setRefusal(describe(error));
                         preview->setContent(Design(level));
                     }});
    const auto refresh = [&] {
        trial.start(
            [level, placing = chosen()](Progress progress) {
                Level result = level;
                const QString remark = addKeysTo(result, placing, progress);
                return std::pair(Design(std::move(result)), remark);
            },
            [&dialog, preview](std::pair<Design, QString> result) {
                dialog.setRemark(result.second);
                preview->setContent(std::move(result.first));
            });
    };
    QObject::connect(count, &QSpinBox::valueChanged, &dialog, refresh);
    QObject::connect(seed, &QSpinBox::valueChanged, &dialog, refresh);
    QObject::connect(walls, &QCheckBox::toggled, &dialog, refresh);
    QObject::connect(goal, &QCheckBox::toggled, &dialog, refresh);
    refresh();
    return dialog.isAcceptedByUser() ? std::optional(chosen()) : std::nullopt;
}

} // namespace mazewright
