#include "core/collection/collection_folder.h"

#include "core/collection/collection_text.h"
#include "core/io/reading.h"
#include "core/io/writing.h"
#include "core/legend/legend_file.h"
#include "core/model/words.h"
#include "core/text/encoding.h"

#include <fstream>
#include <list>
#include <ostream>

// A member is whole on the disk before any collection lists it, and keeps its name from then on. So whenever
// the program is killed, the collection's file is the old one or the new one, and either has all its members.

namespace mazewright {
namespace {

bool isTaken(const std::filesystem::path& path)
{
    std::error_code unknown;
    return std::filesystem::exists(std::filesystem::symlink_status(path, unknown));
}

/// STEM.EXT, or else STEM-2.EXT and so on: the first that is free, or that `isSame` says has the content
/// already.
template <class IsSame>
std::filesystem::path freeName(const std::filesystem::path& folder, const std::string& stem,
                               const std::string& extension, const IsSame& isSame)
{
    for (int copy = 1;; ++copy) {
        std::filesystem::path path =
            folder / pathNamed(concat(stem, copy > 1 ? concat("-", copy) : "", extension));
        if ((!isTaken(path) && !isTaken(rotationFileOf(path))) || isSame(path))
            return path;
    }
}

std::string listableName(const std::filesystem::path& name)
{
    std::string text = printable(nameOf(name));
    std::ranges::replace(text, '\\', '-');
    return text;
}

OutputFile fileOfBytes(std::filesystem::path path, std::string bytes)
{
    return {std::move(path), [bytes = std::move(bytes)](std::ostream& out) { out << bytes; }};
}

OutputFile copyOf(const std::filesystem::path& original, std::filesystem::path path)
{
    return {std::move(path), [original](std::ostream& out) {
                const std::ifstream in(original, std::ios::binary);
                if (!in)
                    throw Error(concat("cannot read ", nameOf(original)));
                std::copy(std::istreambuf_iterator<char>(in.rdbuf()), {},
                          std::ostreambuf_iterator<char>(out));
            }};
}

} // namespace

bool namesCollection(const std::filesystem::path& path)
{
    return extensionOf(path) == "mazes";
}

CollectionFolder::CollectionFolder(const std::filesystem::path& file)
    : file_(std::filesystem::absolute(file).lexically_normal())
{
}

std::string CollectionFolder::listedName(const std::filesystem::path& path) const
{
    const std::u8string name = path.lexically_proximate(folder()).generic_u8string();
    return {name.begin(), name.end()};
}

bool CollectionFolder::holds(const std::filesystem::path& path) const
{
    const auto isBelow = [](const std::filesystem::path& below, const std::filesystem::path& above) {
        const std::filesystem::path relative = below.lexically_relative(above);
        return !relative.empty() && *relative.begin() != ".." && canBeListed(relative);
    };
    std::error_code unknown;
    return isBelow(path.lexically_normal(), folder()) &&
           isBelow(std::filesystem::weakly_canonical(linkTarget(path), unknown),
                   std::filesystem::weakly_canonical(folder(), unknown));
}

std::filesystem::path CollectionFolder::ownFolder() const
{
    std::filesystem::path own = folder() / pathNamed(listableName(file_.stem()) + "-files");
    if (!holds(own))
        throw Error(
            concat(nameOf(own), " is a link to another folder, and a collection writes only beside itself"));
    std::error_code failure;
    std::filesystem::create_directory(own, failure);
    if (failure)
        throw Error(concat("cannot make the folder ", nameOf(own), ": ", failure.message()));
    return own;
}

Collection CollectionFolder::load() const
{
    return load(contentOfFile(file_));
}

Collection CollectionFolder::load(std::string text) const
{
    Collection collection = collectionIn(std::move(text), folder());
    try {
        if (std::error_code unknown; std::filesystem::is_regular_file(collection.legendFile, unknown))
            collection.legend = readLegendFile(collection.legendFile);
    } catch (const Error&) {
        return collection; // legendTroubleOf() says why, and the members are read without it.
    }
    return collection;
}

void CollectionFolder::save(Collection& collection) const
{
    const auto holdsLegend = [&](const std::filesystem::path& path) {
        try {
            return holds(path) && std::filesystem::is_regular_file(path) &&
                   legendText(readLegendFile(path)) == legendText(collection.legend.value());
        } catch (const Error&) {
            return false;
        }
    };
    std::vector<OutputFile> files;
    if (collection.legend && !holdsLegend(collection.legendFile)) {
        // There is to be just one in the folder, so that a level that is opened alone finds it.
        const auto isOwn = [&](const std::filesystem::path& path) {
            return holds(path) && (path == collection.legendFile || holdsLegend(path));
        };
        collection.legendFile = freeName(ownFolder(), "symbols", ".legend", isOwn);
        files.push_back(fileOfBytes(collection.legendFile, legendText(*collection.legend)));
    }
    files.push_back(fileOfBytes(file_, collectionText(collection, folder())));
    saveFiles(files);
}

std::vector<std::filesystem::path> CollectionFolder::add(std::span<const Design> designs,
                                                         std::size_t firstNumber, Progress progress) const
{
    std::list<DesignWriter> writers;
    std::vector<OutputFile> files;
    std::vector<std::filesystem::path> paths;
    for (const Design& design : designs) {
        const DesignWriter& writer = writers.emplace_back(design, nativeFormat(design));
        const std::size_t number = firstNumber + paths.size();
        paths.push_back(
            freeName(ownFolder(), concat(byKind(design, "maze-", "level-"), number < 10 ? "0" : "", number),
                     concat(".", extensionFor(writer)), [](const std::filesystem::path&) { return false; }));
        std::ranges::move(writer.files(paths.back(), progress), std::back_inserter(files));
    }
    saveFiles(files);
    return paths;
}

std::filesystem::path CollectionFolder::take(const std::filesystem::path& file) const
{
    std::filesystem::path whole = std::filesystem::absolute(file).lexically_normal();
    if (holds(whole))
        return whole;
    std::vector files{copyOf(whole, {})};
    std::error_code unknown;
    const bool hasRotations = std::filesystem::is_regular_file(rotationFileOf(whole), unknown);
    std::filesystem::path copy = freeName(
        ownFolder(), listableName(whole.stem()), listableName(whole.extension()),
        [&](const std::filesystem::path& path) {
            return holds(path) && isWrittenAlready({path, files.front().write}) &&
                   (hasRotations ? isWrittenAlready(copyOf(rotationFileOf(whole), rotationFileOf(path)))
                                 : !isTaken(rotationFileOf(path)));
        });
    if (isTaken(copy))
        return copy;
    files.front().path = copy;
    if (hasRotations)
        files.push_back(copyOf(rotationFileOf(whole), rotationFileOf(copy)));
    saveFiles(files);
    return copy;
}

void CollectionFolder::takeAll(Collection& collection) const
{
    for (Member& member : collection.members) {
        for (std::filesystem::path* path :
             {&member.file, &member.art.startPicture, &member.art.goalPicture}) {
            if (std::error_code unknown; std::filesystem::is_regular_file(*path, unknown))
                *path = take(*path);
        }
    }
}

} // namespace mazewright
