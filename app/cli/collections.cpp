#include "app/cli/collections.h"

#include "app/cli/json.h"
#include "app/cli/output.h"
#include "core/collection/set_export.h"
#include "core/text/encoding.h"

namespace mazewright::cli {

CollectionInput::CollectionInput(const std::string& file)
    : folder(pathNamed(file)), collection(readNamed(file, [this] { return folder.load(); }))
{
}

std::vector<Design> CollectionInput::designs(Progress progress) const
{
    return readNamed(nameOf(folder.file().filename()),
                     [&] { return readAllMembers(collection, {}, progress); });
}

void describeCollection(const CollectionInput& input, bool asJson)
{
    const Collection& collection = input.collection;
    Json facts{{"kind", "collection"},
               {"files", Json::array()},
               {"of", collection.kind == CollectionKind::Book ? "book" : "levels"}};
    if (!collection.book.title.empty())
        facts["title"] = collection.book.title;
    if (collection.book.ages)
        facts["ages"] = groupOf(*collection.book.ages).id;
    if (!collection.legendFile.empty())
        facts["legend"] = input.folder.listedName(collection.legendFile);
    for (const Member& member : collection.members) {
        facts["files"].push_back(input.folder.listedName(member.file));
        if (std::error_code unknown; !std::filesystem::is_regular_file(member.file, unknown))
            remark(concat(input.folder.listedName(member.file), " is missing"));
    }
    if (asJson) {
        printJson(facts);
        return;
    }
    for (const auto& [key, value] : facts.items()) {
        if (value.is_string())
            std::cout << key << ": " << printable(value.get<std::string>()) << '\n';
    }
    for (const Json& file : facts["files"])
        std::cout << "file: " << file.get<std::string>() << '\n';
}

void exportCollection(const CollectionInput& input, const Output& output, Progress progress)
{
    if (output.file.empty() || output.file == "-")
        throw Error("a collection is written as a file for each member; name their folder with -o");
    std::vector<Design> designs = input.designs(progress);

    // The folder's name is not to choose a format, as that of a file does.
    Output options = output;
    options.file.clear();
    Target target = options.targetFor(designs.empty() ? blocks::entry : nativeFormat(designs.front()));
    const SetExport& own = input.collection.exporting;
    if (output.formatName.empty() && target.options == WriteOptions() && !own.format.empty())
        target = {&formatNamed(own.format), own.options};

    const SetWriter writer(std::move(designs), input.collection.legend, *target.format, target.options,
                           pathNamed(output.file), progress);
    refuseToReplaceMembers(writer, input.collection);
    writer.write();
    for (const std::string& message : writer.remarks())
        remark(message);
}

} // namespace mazewright::cli
