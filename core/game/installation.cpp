#include "core/game/installation.h"

#include "core/disk/system_files.h"
#include "core/game/game_export.h"
#include "core/model/words.h"

#include <ostream>

namespace mazewright {
namespace {

std::string valuesOfClass(const std::string& source, std::string_view levelName)
{
    std::string values;
    if (const auto levelClass = findLevelClass(source, levelName); levelClass && levelClass->setup) {
        for (const auto& [name, value] : attributesOf(*levelClass->setup))
            values += value;
    }
    return values;
}

[[noreturn]] void refuseChangedMazeData()
{
    throw Error(concat(mazeDataName, " has just been changed by another program; try again"));
}

void redoChange(const MazeDataChange& planned, MazeDataChange& fresh)
{
    for (const MazeDataChange::Entry& entry : planned.entries()) {
        fresh.describe(entry.levelName, entry.setup, entry.listing);
        if (fresh.entries().back().before != entry.before)
            refuseChangedMazeData();
    }
}

} // namespace

MazeDataChange::MazeDataChange(std::filesystem::path mazeData)
    : path_(std::move(mazeData)), before_(readPythonFile(path_)), after_(before_)
{
}

void MazeDataChange::describe(std::string_view levelName, const GameSetup& setup, Listing listing)
{
    const std::string before = valuesOfClass(after_, levelName);
    after_ = withLevelClass(after_, levelName, setup, listing);
    entries_.push_back({std::string(levelName), setup, listing, before, valuesOfClass(after_, levelName)});
}

MazeDataChange MazeDataChange::write(const Save& save) const
{
    if (isEmpty()) {
        save({});
        return *this;
    }
    const FolderLock lock(path_.parent_path());
    MazeDataChange now(path_);
    if (now.before_ == before_)
        now = *this;
    else
        redoChange(*this, now);
    save({{path_, [&now](std::ostream& out) {
               // An editor does not wait for the lock.
               if (readPythonFile(now.path_) != now.before_)
                   refuseChangedMazeData();
               out << now.after_;
           }}});
    return now;
}

Installation::Installation(const GameFolder& game, std::span<const NamedLevel> levels)
    : change_(game.mazeData()), doubt_(game.code().listDoubt)
{
    for (const auto& [stem, level] : levels) {
        checkLevelName(stem);
        const std::string name = game.nameToInstall(stem);
        std::ranges::copy(levelFiles(level, game.fileOf(name)), std::back_inserter(files_));
        change_.describe(name, setupOf(level), Listing::Entered);
    }
    // They are all entered alike, so the last speaks for all.
    if (doubt_.empty() && !levels.empty())
        doubt_ = findLevelClass(change_.after(), change_.entries().back().levelName)
                     .value_or(LevelClass{})
                     .listDoubt;
}

MazeDataChange Installation::write() const
{
    return change_.write([this](const std::vector<OutputFile>& mazeData) {
        std::vector<OutputFile> files = files_;
        std::erase_if(files, isWrittenAlready);
        files.insert(files.end(), mazeData.begin(), mazeData.end());
        saveFiles(files);
    });
}

} // namespace mazewright
