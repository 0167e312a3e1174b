#include "core/io/caveats.h"
#include "core/legend/legend_file.h"
#include "core/legend/symbols.h"
#include "core/model/bridges.h"
#include "ui/actions/menus.h"
#include "ui/actions/runs.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/file_questions.h"
#include "ui/dialogs/keys_dialog.h"
#include "ui/editor/input.h"
#include "ui/editor/workspace.h"
#include "ui/system/qt_text.h"

#include <QDir>
#include <QFileInfo>
#include <QMenu>

#include <ostream>

namespace mazewright {
namespace {

Legend legendIn(const Editor& editor)
{
    const Level& level = *editor.document().level();
    return legendOf(level, countTiles(level));
}

void addItem(Editor& editor, const std::function<void()>& then = {})
{
    const auto item =
        askForSymbol(&editor, *editor.document().level(), legendIn(editor), {.meaning = Meaning::Item});
    if (!item)
        return;
    editor.preferences().set(&Choices::symbol, item->spelling);
    editor.preferences().set(&Choices::tool, &symbol_tool::entry);
    editor.apply(
        Menus::tr("Add Item"),
        [item = *item](Level& level, Progress) {
            setSymbol(level, {}, item);
            return Menus::tr("Click the floor to put it there, or press Scatter.");
        },
        then);
}

void scatterItems(Editor& editor)
{
    const Legend legend = legendIn(editor);
    if (legend.find(Meaning::Item) == nullptr) {
        addItem(editor, [&editor] { scatterItems(editor); });
        return;
    }
    const bool isPicked = &editor.input().toolEntry() == &symbol_tool::entry;
    auto scattering = askToScatter(&editor, legend, isPicked ? editor.preferences()->symbol : "",
                                   editor.document().selection().has_value());
    if (!scattering)
        return;
    scattering->area = editor.document().selection();
    editor.apply(Menus::tr("Scatter"), [wanted = *scattering](Level& level, Progress progress) {
        const int placed = scatter(level, wanted, progress);
        if (placed == wanted.count)
            return Menus::tr("Scattered %L1, from seed %2.").arg(placed).arg(wanted.seed);
        return (wanted.over == Scattering::Over::DeadEnds
                    ? Menus::tr(
                          "The free dead ends had room for %L1 of the %L2. Scatter over any floor for more.")
                    : Menus::tr("The free floor had room for %L1 of the %L2."))
            .arg(placed)
            .arg(wanted.count);
    });
}

void addKeys(Editor& editor)
{
    if (const auto placing = askToAddKeys(&editor, editor.jobs(), *editor.document().level())) {
        editor.apply(Menus::tr("Add Keys and Doors"), [placing = *placing](Level& level, Progress progress) {
            return addKeysTo(level, placing, progress);
        });
    }
}

void saveLegend(Editor& editor)
{
    Legend legend = legendIn(editor);
    const QString suggestion =
        QFileInfo(suggestedPath(editor.document())).dir().filePath(Menus::tr("my-game"));
    const QString path = askForFileToSave(&editor, Menus::tr("Save Legend"), suggestion,
                                          Menus::tr("Legends (*.legend)"), {QStringLiteral("legend")});
    if (path.isEmpty())
        return;
    legend.name = QFileInfo(path).completeBaseName().simplified().toStdString();
    saveFiles({{toPath(path), [&legend](std::ostream& out) { out << legendText(legend); }}});
    rememberLegendFile(path);
    editor.remark(Menus::tr("Saved %1. It is now offered wherever you choose a legend or a format to export.")
                      .arg(QDir::toNativeSeparators(path)));
}

QString readWithLegend(Design& design, const WriteOptions& options, Progress /*progress*/)
{
    readAs(asLevel(design), options.legend.value());
    return Menus::tr("The level's text stays as it is; only what its symbols mean changes.");
}

QString convertToLegend(Design& design, const WriteOptions& options, Progress progress)
{
    const DesignWriter writer(design, formatFor(options.legend.value()), options, progress);
    const std::vector<std::string> losses = caveatsOf(writer, {}, progress).losses;
    Level level = asLevel(writer.written());
    // What its file could not hold would only be in the way.
    const Markers& markers = level.markers();
    level.setMarkers({level.dialect().start ? markers.start : std::nullopt,
                      level.dialect().goal ? markers.goals : std::vector<Cell>()});
    design = std::move(level);
    return losses.empty() ? QString() : Menus::tr("Its files do not hold %1.").arg(asList(losses));
}

void askToReadAs(Editor& editor)
{
    if (const auto options =
            askForLegend(&editor, editor.jobs(), Menus::tr("Read with Another Legend"), Menus::tr("Read"),
                         editor.shown(), CorridorWidth::Fixed, readWithLegend)) {
        editor.apply(Menus::tr("Read with Another Legend"),
                     [options = *options](Design& design, Progress progress) {
                         return readWithLegend(design, options, progress);
                     });
    }
}

void askToConvert(Workspace& workspace)
{
    Editor& editor = workspace.current();
    finishIfEnded(editor);
    const auto options =
        askForLegend(&editor, editor.jobs(), Menus::tr("Convert for a Game"), Menus::tr("Convert"),
                     editor.shown(), CorridorWidth::Asked, convertToLegend);
    if (!options)
        return;
    const auto work = [shown = editor.shown(), options = *options](Progress progress) {
        Design design = *shown;
        convertToLegend(design, options, progress);
        return design;
    };
    const QString loss =
        hasBridges(*editor.shown()) ? Menus::tr("The bridges have become crossroads.") + u' ' : QString();
    workspace.jobs().start(editor.job(Menus::tr("Convert")), work, [&workspace, loss](Design design) {
        Editor& added = workspace.add(std::move(design));
        added.document().setModified(true);
        added.remark(
            loss +
            Menus::tr("This is a new document. Pick a symbol in the Legend and paint, or scatter items."));
    });
}

} // namespace

void Menus::fillLegend(QMenu& menu, Commands& commands)
{
    commands.add(menu, "convert-for", tr("Convert for &a Game…"))
        .needsSquares("a level")
        .runs([&commands](Editor&) { askToConvert(commands.workspace()); });
    menu.addSeparator();

    const auto add = [&](std::string_view id, const QString& text, const std::function<void(Editor&)>& act) {
        commands.add(menu, id, text).enabledWhen(isEditing).runs(act).visibleWhen([](const Editor& editor) {
            return showsLevel(editor) && pacmanLevelIn(editor.document().design()) == nullptr;
        });
    };
    add("add-item", tr("Add &Item…"), [](Editor& editor) { addItem(editor); });
    add("scatter", tr("&Scatter Items…"), scatterItems);
    add("add-keys", tr("Add &Keys and Doors…"), addKeys);
    add("save-legend", tr("Save &Legend…"), saveLegend);
    add("read-as", tr("Read with A&nother Legend…"), askToReadAs);
}

} // namespace mazewright
