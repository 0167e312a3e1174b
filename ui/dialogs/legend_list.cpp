#include "ui/dialogs/legend_list.h"

#include "core/io/writing.h"
#include "core/legend/legend_file.h"
#include "ui/dialogs/file_questions.h"
#include "ui/dialogs/questions.h"
#include "ui/document/jobs.h"
#include "ui/storage/file_memory.h"
#include "ui/system/qt_text.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QFileInfo>
#include <QHBoxLayout>
#include <QToolButton>

namespace mazewright {
namespace {

struct LegendList {
    Q_DECLARE_TR_FUNCTIONS(LegendList)
};

constexpr int legendRole = Qt::UserRole + 1;

/// After the last legend, or else at the end. Returns its index.
int placeLegend(QComboBox& combo, const Legend& legend)
{
    const QByteArray text = QByteArray::fromStdString(legendText(legend));
    if (const int known = combo.findData(text, legendRole); known >= 0)
        return known;
    int index = combo.count();
    for (int other = 0; other < combo.count(); ++other)
        index = combo.itemData(other, legendRole).isValid() ? other + 1 : index;
    combo.insertItem(index,
                     legend.name.empty() ? LegendList::tr("This file's own legend") : toQt(legend.name),
                     toQt(legend.name));
    combo.setItemData(index, text, legendRole);
    return index;
}

Legend namedLegendIn(const QString& path)
{
    Legend legend = readLegendFile(toPath(path));
    legend.name = legend.name.empty() ? QFileInfo(path).completeBaseName().toStdString() : legend.name;
    return legend;
}

} // namespace

void addLegendsTo(QComboBox& combo)
{
    for (const Legend* legend : gameLegends())
        placeLegend(combo, *legend);
    for (const QString& path : knownLegendFiles()) {
        try {
            placeLegend(combo, namedLegendIn(path));
        } catch (const Error&) {
            continue; // It has gone, or is being edited. Opening it says why.
        }
    }
}

void selectLegend(QComboBox& combo, const Legend& legend)
{
    combo.setCurrentIndex(placeLegend(combo, legend));
}

std::optional<Legend> chosenLegend(const QComboBox& combo)
{
    const QVariant text = combo.currentData(legendRole);
    return text.isValid() ? std::optional(readLegend(text.toByteArray().toStdString())) : std::nullopt;
}

QWidget* withLegendButton(QComboBox* combo)
{
    auto* button = new QToolButton;
    button->setText(LegendList::tr("Legend File…"));
    QObject::connect(button, &QToolButton::clicked, combo, [combo] {
        const QString path = askForFileToOpen(combo, LegendList::tr("Open a Legend"),
                                              LegendList::tr("Legends (*.legend);;All files (*)"));
        try {
            if (path.isEmpty())
                return;
            selectLegend(*combo, namedLegendIn(path));
            rememberLegendFile(path);
        } catch (const Error& error) {
            tell(combo, LegendList::tr("%1 cannot be used.").arg(QFileInfo(path).fileName()),
                 describeWithPlace(error));
        }
    });

    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(combo, 1);
    layout->addWidget(button);
    row->setFocusProxy(combo);
    return row;
}

} // namespace mazewright
