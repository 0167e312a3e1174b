#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/questions.h"
#include "ui/document/jobs.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QPrintPreviewDialog>
#include <QPrintPreviewWidget>
#include <QPrinter>
#include <QToolBar>

namespace mazewright {
namespace {

struct PrintDialog {
    Q_DECLARE_TR_FUNCTIONS(PrintDialog)
};

} // namespace

void showPrintPreview(QWidget* parent, const Design& design)
{
    // Qt's preview paints on the UI thread, and rooms this small could not be seen on paper anyway.
    constexpr int longestSide = 300;
    const Size size = boardOf(design).size();
    if (std::max(size.rows, size.cols) > longestSide)
        throw Error(
            PrintDialog::tr("Rooms this small would not show on paper. Use File > Export Picture instead.")
                .toStdString());

    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(PrintDialog::tr("Maze"));
    printer.setPageOrientation(size.cols > size.rows ? QPageLayout::Landscape : QPageLayout::Portrait);
    printer.setPageMargins({15, 15, 15, 15}, QPageLayout::Millimeter);
    QPrintPreviewDialog dialog(&printer, parent);
    dialog.resize(980, 620);
    auto* answer = new QCheckBox(PrintDialog::tr("&Answer on a second page"), &dialog);
    answer->setChecked(true);

    auto* bar = dialog.findChild<QToolBar*>();
    auto* pages = dialog.findChild<QPrintPreviewWidget*>();
    if (bar != nullptr && pages != nullptr) {
        bar->addSeparator();
        bar->addWidget(answer);
        QObject::connect(answer, &QCheckBox::toggled, pages, &QPrintPreviewWidget::updatePreview);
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
}

} // namespace mazewright
