#include "ui/actions/exports.h"

#include "core/game/game_setup.h"
#include "core/game/maze_to_game.h"
#include "core/legend/legend_file.h"
#include "core/legend/symbols.h"
#include "ui/actions/export_job.h"
#include "ui/actions/game_exports.h"
#include "ui/actions/menus.h"
#include "ui/actions/runs.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/file_questions.h"
#include "ui/editor/editor.h"
#include "ui/features/features.h"
#include "ui/output/line_warnings.h"
#include "ui/storage/prepared_file.h"
#include "ui/system/qt_text.h"
#include "ui/system/shortcuts.h"
#include "ui/web/play_page.h"

#include <QFileInfo>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

/// An item may have been renamed or taken away since its symbol was chosen. Returns what to say of that.
QStringList dropAbsentItems(WriteOptions& options, const Design& design)
{
    const Level* level = levelIn(design);
    const std::vector<std::string> items = level != nullptr && !options.symbols.empty()
                                               ? itemNamesOf(legendOf(*level, countTiles(*level)))
                                               : std::vector<std::string>();
    QStringList remarks;
    std::erase_if(options.symbols, [&](const auto& entry) {
        const bool isAbsent = !meaningNamed(entry.first) && entry.first != solutionName &&
                              std::ranges::count(items, entry.first) == 0;
        if (isAbsent)
            remarks << Menus::tr("The legend has no \"%1\" any more, so %2 is not in the file; %3 "
                                 "chooses the symbols anew.")
                           .arg(toQt(entry.first), toQt(entry.second),
                                shortcut::nameOf(shortcut::exportLevel()));
        return isAbsent;
    });
    return remarks;
}

void writeText(Editor& editor, const TextExport& choice, const QString& path,
               const std::function<void()>& then = {})
{
    editor.jobs().start(
        editor.job(Menus::tr("Exporting %1").arg(QFileInfo(path).fileName()), Jobs::Kind::Export),
        [design = editor.shown(), choice, path](Progress progress) {
            WriteOptions options = choice.options;
            const QStringList remarks = dropAbsentItems(options, *design);
            const auto file =
                std::make_shared<const PreparedFile>(design, *choice.format, path, options, progress);
            return std::pair(file, remarks + file->remarks());
        },
        [&editor, then](const std::pair<std::shared_ptr<const PreparedFile>, QStringList>& prepared) {
            const QString howToRepeat =
                Menus::tr("%1 exports it again.").arg(shortcut::nameOf(shortcut::exportAgain()));
            const auto write = [prepared, howToRepeat](Progress progress) {
                prepared.first->write(progress);
                return (prepared.second + QStringList{howToRepeat}).join(u' ');
            };
            runExport(editor, prepared.first->paths(), write, [file = prepared.first, then] {
                file->rememberLegend();
                if (then)
                    then();
            });
        });
}

void setLastTextExport(Editor& editor, const TextExport& choice, const QString& path)
{
    setLastExport(editor, path, [&editor, choice, path] { writeText(editor, choice, path); },
                  {{u"text"_s, choice.toMap()}, {u"path"_s, path}});
}

/// A picture that has been exported since is of no use to a game.
QVariantMap lastRecipeOf(const Editor& editor)
{
    const QVariantMap& recipe = lastExportOf(editor).recipe;
    return recipe.isEmpty() ? rememberedExport(editor.document().file().path) : recipe;
}

} // namespace

void exportLevel(Editor& editor)
{
    exportLevelAnd(editor, {});
}

void exportLevelAnd(Editor& editor, const std::function<void()>& then)
{
    finishIfEnded(editor);
    const auto choice =
        askForTextExport(&editor, editor.jobs(), editor.shown(),
                         TextExport::fromMap(lastExportOf(editor).recipe.value(u"text"_s).toMap()));
    if (!choice)
        return;
    const Level* level = editor.document().level();
    const Legend* own =
        level != nullptr && !choice->options.choosesSymbols() ? &level->dialect().legend : nullptr;
    const Legend* legend = choice->options.legend ? &*choice->options.legend : own;
    // The document's own file is not the one to offer.
    const std::string ownEnd = extensionOf(toPath(editor.document().file().path));
    const bool isLikeOwn = !ownEnd.empty() && (ownEnd == choice->format->extension ||
                                               (legend != nullptr && ownEnd == legend->extension));
    const auto file =
        askForFileAndFormat(&editor, Menus::tr("Export"),
                            suggestedPath(editor.document()) + (isLikeOwn ? Menus::tr("-export") : QString()),
                            {choice->format}, *choice->format, legend);
    if (!file)
        return;
    allowOverwriting(editor, file->path);
    setLastTextExport(editor, *choice, file->path);
    writeText(editor, *choice, file->path, then);
}

QString exportedTextFile(const Editor& editor)
{
    const QVariantMap recipe = lastRecipeOf(editor);
    return TextExport::fromMap(recipe.value(u"text"_s).toMap()) ? recipe.value(u"path"_s).toString()
                                                                : QString();
}

void exportTextAgain(Editor& editor, const std::function<void()>& then)
{
    finishIfEnded(editor);
    const QString path = exportedTextFile(editor);
    const TextExport choice = TextExport::fromMap(lastRecipeOf(editor).value(u"text"_s).toMap()).value();
    setLastTextExport(editor, choice, path);
    writeText(editor, choice, path, then);
}

namespace {

void exportWebPage(Editor& editor, const PictureExport& choice)
{
    const QString path = askForWebPageFile(&editor, suggestedPath(editor.document()));
    if (path.isEmpty())
        return;
    allowOverwriting(editor, path);
    const auto write = [&editor, path, options = choice.options](bool opensBrowser) {
        const WebPuzzle puzzle{
            editor.shown(), options.title.value_or(QString()), {options.look.pictures, options.caption}};
        const WebAnswer answer = options.answer == Answer::Hidden ? WebAnswer::LeftOut : WebAnswer::OnRequest;
        runExport(
            editor, {path},
            [=](Progress progress) {
                return savePlayPage(toPath(path), puzzle.title, {&puzzle, 1}, answer, progress) > 0
                           ? Menus::tr("There is no path from the start to a goal, so it cannot be solved.")
                           : QString();
            },
            browsing(editor, path, opensBrowser));
    };
    // Its tab in the browser need only be reloaded.
    setLastExport(editor, path, [write] { write(false); });
    write(choice.opensBrowser);
}

} // namespace

void exportPicture(Editor& editor)
{
    finishIfEnded(editor);
    const auto choice =
        askForPicture(&editor, editor.jobs(), editor.shown(), editor.preferences()->showsSolution);
    if (!choice)
        return;
    if (choice->suffix == u"html") {
        exportWebPage(editor, *choice);
        return;
    }
    const QString filter = Menus::tr("%1 files (*.%2)").arg(choice->suffix.toUpper(), choice->suffix);
    const QString path = askForFileToSave(
        &editor, Menus::tr("Export Picture"), suggestedPath(editor.document()), filter,
        {choice->suffix, QStringLiteral("png"), QStringLiteral("svg"), QStringLiteral("pdf")});
    if (path.isEmpty())
        return;
    allowOverwriting(editor, path);
    setLastExport(editor, path, [&editor, path, options = choice->options] {
        runExport(editor, {path}, [design = editor.shown(), path, options](Progress progress) {
            return writePicture(path, *design, options, progress);
        });
    });
    exportAgain(editor);
}

void exportAgain(Editor& editor)
{
    finishIfEnded(editor);
    if (const auto repeat = lastExportOf(editor).repeat)
        repeat();
    else if (!editor.document().tiling().isSquare())
        exportPicture(editor);
    else if (match(
                 editor.document().design(),
                 [&editor](const Maze&) { return isGameMaze(editor.document().design()); },
                 [](const Level& level) { return isMeantForGame(level); }))
        exportForGame(editor);
    else
        exportLevel(editor);
}

void recallLastExport(Editor& editor)
{
    const QVariantMap recipe = rememberedExport(editor.document().file().path);
    const QString path = recipe.value(u"path"_s).toString();
    if (const auto choice = TextExport::fromMap(recipe.value(u"text"_s).toMap()))
        setLastTextExport(editor, *choice, path);
    else if (const auto target = gameTargetIn(recipe))
        setLastGameExport(editor, *target);
    const QVariantMap stamps = recipe.value(u"stamps"_s).toMap();
    for (const auto& [file, stamp] : stamps.asKeyValueRange())
        lastExportOf(editor).stamps.insert(file, stamp.toString());
}

QString writePicture(const QString& path, const Design& design, const RenderOptions& options,
                     Progress progress)
{
    const QString onAnswer = renderFile(toPath(path), design, options, progress) == Rendered::WithoutAnswer
                                 ? Menus::tr("There is no path from the start to a goal, so it shows none. ")
                                 : QString();
    return onAnswer +
           asSentence(warningOnLines(design, options, renderingKindOf(toPath(path))).toStdString());
}

} // namespace mazewright
