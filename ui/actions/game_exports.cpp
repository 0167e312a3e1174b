#include "ui/actions/game_exports.h"

#include "core/model/words.h"
#include "ui/actions/export_job.h"
#include "ui/actions/menus.h"
#include "ui/actions/runs.h"
#include "ui/dialogs/file_questions.h"
#include "ui/dialogs/questions.h"
#include "ui/editor/editor.h"
#include "ui/features/features.h"
#include "ui/storage/file_memory.h"
#include "ui/storage/prepared_file.h"
#include "ui/system/qt_text.h"

#include <QFileInfo>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

using NamedLevels = std::shared_ptr<const std::vector<NamedLevel>>;

/// `remark` is for when the game is sure to come to them.
void installLevels(Editor& editor, const NamedLevels& levels, const GameTarget& target, const QString& remark,
                   const AfterExport& then)
{
    const Installation installation(GameFolder::at(toPath(target.folder)), *levels);
    if (askAboutMazeData(&editor, installation.change()) != ChangeAnswer::Change)
        return;
    // The installation refers to the levels.
    const auto write = [levels, installation, remark](Progress) {
        installation.write();
        return installation.doubt().empty() ? remark
                                            : Menus::tr("The game may never come to it by itself: %1.")
                                                  .arg(toQt(installation.doubt()));
    };
    runExport(editor, pathsOf(installation.files()), write, [change = installation.change(), target, then] {
        rememberAsWritten(change);
        if (then)
            then(target);
    });
}

void writeLevel(Editor& editor, const GameExport& prepared, const GameTarget& target, const AfterExport& then)
{
    const auto levels =
        std::make_shared<const std::vector<NamedLevel>>(1, NamedLevel{target.name, prepared.level});
    if (target.installs) {
        installLevels(editor, levels, target, Menus::tr("The game has it, and F9 plays it."), then);
        return;
    }
    const std::vector<OutputFile> files =
        gameFiles(levels->front().level, target.name, toPath(target.folder));
    const auto write = [levels, files, target](Progress) {
        std::filesystem::create_directories(toPath(target.folder));
        saveFiles(files);
        return Menus::tr("Put it and its rotation file beside the game's run.py, and paste the class from "
                         "%1_mazedata.py into mazedata.py.")
            .arg(toQt(target.name));
    };
    runExport(editor, pathsOf(files), write, [target, then] {
        if (then)
            then(target);
    });
}

void withPrepared(Editor& editor, const std::function<void(const GameExport&)>& use)
{
    finishIfEnded(editor);
    editor.jobs().start(
        editor.job(Menus::tr("Export for Game")),
        [design = editor.shown()](Progress) { return prepareForGame(*design); }, use);
}

void exportAgainTo(Editor& editor, const GameTarget& target, const AfterExport& then)
{
    withPrepared(editor, [&editor, target, then](const GameExport& prepared) {
        if (!hasErrors(prepared.problems) ||
            confirm(&editor, Menus::tr("The level has errors."), toQt(prepared.problems.front().message),
                    Menus::tr("Export Anyway")))
            writeLevel(editor, prepared, target, then);
    });
}

void askAndExport(Editor& editor, Purpose purpose, const AfterExport& then)
{
    withPrepared(editor, [&editor, purpose, then](const GameExport& prepared) {
        const QFileInfo own(suggestedPath(editor.document()));
        const GameTarget usual{own.fileName().toStdString(),
                               GameFolder::around(toPath(own.path())) ? own.path() : QString()};
        if (const auto target = askForGameTarget(
                &editor, prepared, gameTargetIn(lastExportOf(editor).recipe).value_or(usual), purpose)) {
            // Only once it is written: the user may yet decline to replace a level of that name.
            writeLevel(editor, prepared, *target, [&editor, then](const GameTarget& written) {
                setLastGameExport(editor, written);
                editor.document().setName(toQt(written.name));
                rememberLastExport(editor);
                if (then)
                    then(written);
            });
        }
    });
}

} // namespace

void exportForGame(Editor& editor)
{
    askAndExport(editor, Purpose::Export, {});
}

void installForPlay(Editor& editor, const AfterExport& then)
{
    if (const auto last = gameTargetIn(lastExportOf(editor).recipe);
        last && last->installs && GameFolder::around(toPath(last->folder)))
        exportAgainTo(editor, *last, then);
    else
        askAndExport(editor, Purpose::Play, then);
}

void installPack(Editor& editor, std::vector<NamedLevel> levels, const GameTarget& target,
                 const AfterExport& then)
{
    const QString remark =
        Menus::tr("The game now plays %1 to %2.").arg(toQt(levels.front().name), toQt(levels.back().name));
    installLevels(editor, std::make_shared<const std::vector<NamedLevel>>(std::move(levels)), target, remark,
                  then);
}

std::optional<GameTarget> gameTargetIn(const QVariantMap& recipe)
{
    if (!recipe.contains(u"game"_s))
        return std::nullopt;
    return GameTarget{recipe.value(u"game"_s).toString().toStdString(), recipe.value(u"path"_s).toString(),
                      recipe.value(u"installs"_s).toBool()};
}

void setLastGameExport(Editor& editor, const GameTarget& target)
{
    setLastExport(
        editor, toQt(target.name + ".txt"), [&editor, target] { exportAgainTo(editor, target, {}); },
        {{u"game"_s, toQt(target.name)}, {u"path"_s, target.folder}, {u"installs"_s, target.installs}});
}

} // namespace mazewright
