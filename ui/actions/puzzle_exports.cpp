#include "ui/actions/puzzle_exports.h"

#include "ui/actions/export_job.h"
#include "ui/actions/exports.h"
#include "ui/actions/menus.h"
#include "ui/actions/runs.h"
#include "ui/dialogs/file_questions.h"
#include "ui/dialogs/puzzle_dialogs.h"
#include "ui/dialogs/questions.h"
#include "ui/editor/editor.h"
#include "ui/output/line_warnings.h"
#include "ui/system/qt_text.h"
#include "ui/system/system.h"
#include "ui/widgets/hint_bar.h"

#include <QPrintDialog>
#include <QPrinter>

namespace mazewright {
namespace {

void keepTitle(Editor& editor, const QString& title)
{
    if (!isEditingMaze(editor) || toQt(editor.document().maze()->title()) == title)
        return;
    Design titled = editor.document().design();
    asMaze(titled).setTitle(title.toStdString());
    editor.document().replace(Menus::tr("Title"), std::move(titled));
}

void sendToPrinter(Editor& editor, const PageChoice& choice)
{
    const auto design = std::make_shared<const Design>(choice.printed(*editor.shown()));
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    // Only on Linux does Qt's dialog open without a printer.
    if (thisSystem != System::Linux && printer->outputFormat() != QPrinter::NativeFormat) {
        tell(&editor, Menus::tr("No printer is set up on this computer."),
             Menus::tr("Add one in the system's settings, or choose Save as PDF."));
        return;
    }
    printer->setDocName(editor.document().name());
    printer->setPageLayout(pageLayoutFor(*design, choice.options));
    if (QPrintDialog(printer.get(), &editor).exec() != QDialog::Accepted)
        return;
    editor.jobs().start(
        editor.job(Menus::tr("Printing"), Jobs::Kind::Export),
        // It goes on to the end, since a printer would put out the half of a page that it had been given.
        [design, printer, options = choice.options](Progress) {
            renderPages(*printer, *design, options);
            // The printer's own dialog may have changed the paper.
            return warningOnLines(*design, options, printer->pageLayout());
        },
        [&editor](const QString& warning) {
            if (!warning.isEmpty())
                editor.hintBar().warn(asSentence(warning.toStdString()));
        });
}

} // namespace

QString askForPdf(Editor& editor, const QString& suggestion)
{
    const QString path = askForFileToSave(&editor, Menus::tr("Save as PDF"), suggestion,
                                          Menus::tr("PDF files (*.pdf)"), {QStringLiteral("pdf")});
    allowOverwriting(editor, path);
    return path;
}

void editTitle(Editor& editor)
{
    if (const auto title = askForTitle(&editor, toQt(editor.document().maze()->title())))
        keepTitle(editor, *title);
}

void printOrSavePdf(Editor& editor)
{
    finishIfEnded(editor);
    const auto choice = askForPage(&editor, editor.jobs(), editor.shown());
    if (!choice)
        return;
    keepTitle(editor, choice->options.title.value());
    if (choice->target == PageTarget::Printer) {
        sendToPrinter(editor, *choice);
    } else if (const QString path = askForPdf(editor, suggestedPath(editor.document())); !path.isEmpty()) {
        setLastExport(editor, path, [&editor, path, choice = *choice] {
            runExport(editor, {path}, [design = editor.shown(), path, choice](Progress progress) {
                return writePicture(path, choice.printed(*design), choice.options, progress);
            });
        });
        exportAgain(editor);
    }
}

} // namespace mazewright
