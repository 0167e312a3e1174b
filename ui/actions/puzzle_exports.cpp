#include "ui/actions/puzzle_exports.h"

#include "ui/actions/export_job.h"
#include "ui/actions/exports.h"
#include "ui/actions/menus.h"
#include "ui/actions/runs.h"
#include "ui/dialogs/puzzle_dialogs.h"
#include "ui/dialogs/questions.h"
#include "ui/editor/workspace.h"
#include "ui/features/features.h"
#include "ui/output/line_warnings.h"
#include "ui/system/qt_text.h"
#include "ui/widgets/hint_bar.h"

#include <QDir>
#include <QPrintDialog>
#include <QPrinter>
#include <QSettings>

namespace mazewright {
namespace {

QString askForPdf(Editor& editor, const QString& suggestion)
{
    const QString path = askForFileToSave(&editor, Menus::tr("Save as PDF"), suggestion,
                                          Menus::tr("PDF files (*.pdf)"), {QStringLiteral("pdf")});
    allowOverwriting(editor, path);
    return path;
}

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
    const Design design = choice.printed(*editor.shown());
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(editor.document().name());
    printer.setPageLayout(pageLayoutFor(design, choice.options));
    if (QPrintDialog(&printer, &editor).exec() != QDialog::Accepted)
        return;
    renderPages(printer, design, choice.options);
    // The printer's own dialog may have changed the paper.
    if (const QString warning = warningOnLines(design, choice.options, printer.pageLayout());
        !warning.isEmpty())
        editor.hintBar().warn(asSentence(warning.toStdString()));
}

} // namespace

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

void makeBook(Workspace& workspace)
{
    Editor& editor = workspace.current();
    finishIfEnded(editor);
    QList<Editor*> tabs;
    QList<OpenMaze> open;
    for (Editor* each : workspace.editors()) {
        // A maze with every wall still up is a blank page.
        const Analysis* analysis = each->analyst().result();
        if (showsMaze(*each) && (analysis == nullptr || analysis->survey.passages > 0)) {
            tabs.append(each);
            open.append({{each->document().name(), each->document().snapshot()},
                         each->attached<BookEntry>().isTicked});
        }
    }
    const auto book = askForBook(&editor, editor.jobs(), open);
    if (!book)
        return;
    for (qsizetype tab = 0; tab < tabs.size(); ++tab)
        tabs[tab]->attached<BookEntry>().isTicked = book->takesOpenMaze[tab];
    constexpr QLatin1StringView lastBookKey("book/path");
    const QString besideMaze = QFileInfo(suggestedPath(editor.document())).dir().filePath(Menus::tr("book"));
    const QString path = askForPdf(editor, QSettings().value(lastBookKey, besideMaze).toString());
    if (path.isEmpty())
        return;
    QSettings().setValue(lastBookKey, path);
    runExport(editor, {path}, [path, book = *book](Progress progress) {
        const BookPages pages(book.paper, book.title);
        const std::vector<BookMaze> mazes = planBook(book.options, book.own, progress);
        pages.save(toPath(path), mazes, progress);
        const QString seed =
            book.options.count > 0 ? Menus::tr("Its seed is %1. ").arg(book.options.seed) : QString();
        return seed + asSentence(pages.warningOnLines(mazes).toStdString());
    });
}

} // namespace mazewright
