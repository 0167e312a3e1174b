#include "core/solve/solver.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/questions.h"
#include "ui/document/jobs.h"
#include "ui/widgets/hint_bar.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QPrintPreviewDialog>
#include <QPrintPreviewWidget>
#include <QPrinter>
#include <QSettings>
#include <QToolBar>

namespace mazewright {
namespace {

struct PrintDialog {
    Q_DECLARE_TR_FUNCTIONS(PrintDialog)
};

void restorePageSetup(QPrinter& printer, const QSettings& settings, QPageLayout::Orientation fitting)
{
    if (const QSizeF paper = settings.value("paper").toSizeF(); !paper.isEmpty())
        printer.setPageSize(QPageSize(paper, QPageSize::Point));
    const bool isLandscape = settings.value("landscape", fitting == QPageLayout::Landscape).toBool();
    printer.setPageOrientation(isLandscape ? QPageLayout::Landscape : QPageLayout::Portrait);
    const auto margin = [&settings](const char* side) { return settings.value(side, 15).toDouble(); };
    printer.setPageMargins({margin("left"), margin("top"), margin("right"), margin("bottom")},
                           QPageLayout::Millimeter);
}

void keepPageSetup(const QPageLayout& page, QSettings& settings, QPageLayout::Orientation fitting)
{
    settings.setValue("paper", page.pageSize().size(QPageSize::Point));
    // Unless the user has overruled it, the page goes on following the maze.
    if (page.orientation() == fitting)
        settings.remove("landscape");
    else
        settings.setValue("landscape", page.orientation() == QPageLayout::Landscape);
    const QMarginsF margins = page.margins(QPageLayout::Millimeter);
    settings.setValue("left", margins.left());
    settings.setValue("top", margins.top());
    settings.setValue("right", margins.right());
    settings.setValue("bottom", margins.bottom());
}

} // namespace

void showPrintPreview(QWidget* parent, const Design& design)
{
    // Qt's preview paints on the UI thread, and rooms this small could not be seen on paper anyway.
    constexpr int longestSide = 300;
    const Box extent = tilingOf(design).extent();
    const Point span = extent.high - extent.low;
    if (std::max(span.x, span.y) > longestSide)
        throw Error(
            PrintDialog::tr("Rooms this small would not show on paper. Use File > Export Picture instead.")
                .toStdString());

    QSettings settings;
    settings.beginGroup("print");
    const auto fitting = span.x > span.y ? QPageLayout::Landscape : QPageLayout::Portrait;
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(PrintDialog::tr("Maze"));
    restorePageSetup(printer, settings, fitting);
    QPrintPreviewDialog dialog(&printer, parent);
    dialog.resize(980, 620);
    auto* answer = new QCheckBox(PrintDialog::tr("&Answer on a second page"), &dialog);
    const bool isSolvable = solve(Network(design), routeOf(design)).length().has_value();
    answer->setEnabled(isSolvable);
    answer->setChecked(isSolvable && settings.value("answer", true).toBool());
    if (auto* layout = qobject_cast<QBoxLayout*>(dialog.layout()); layout != nullptr && !isSolvable) {
        auto* warning = new HintBar;
        warning->warn(PrintDialog::tr("This maze has no solution: no path leads from the start to a goal."));
        layout->insertWidget(0, warning);
        layout->setStretch(1, 1);
    }

    auto* bar = dialog.findChild<QToolBar*>();
    auto* pages = dialog.findChild<QPrintPreviewWidget*>();
    if (bar != nullptr && pages != nullptr) {
        bar->addSeparator();
        bar->addWidget(answer);
        QObject::connect(answer, &QCheckBox::toggled, pages, [pages, &settings](bool wanted) {
            settings.setValue("answer", wanted);
            pages->updatePreview();
        });
    }
    QObject::connect(&dialog, &QPrintPreviewDialog::paintRequested, &dialog, [&](QPrinter* device) {
        try {
            renderPages(*device, design,
                        {.answer = answer->isChecked() ? Answer::OnSecondPage : Answer::Hidden});
        } catch (const Error& error) {
            tell(&dialog, PrintDialog::tr("Nothing was printed."), describe(error));
        }
    });
    dialog.exec();
    keepPageSetup(printer.pageLayout(), settings, fitting);
}

} // namespace mazewright
