#pragma once

#include "core/collection/collection_folder.h"
#include "core/collection/members.h"

// What the commands do with a .mazes file.
namespace mazewright::cli {

struct Output;

struct CollectionInput {
    /// Throws an Error that names the file, and the place in it.
    explicit CollectionInput(const std::string& file);

    CollectionFolder folder;
    Collection collection;

    /// Throws an Error that names the first that cannot be read.
    [[nodiscard]] std::vector<Design> designs(Progress progress) const;
};

/// A member that is missing is listed too, and remarked on.
void describeCollection(const CollectionInput& input, bool asJson);
void exportCollection(const CollectionInput& input, const Output& output, Progress progress);

} // namespace mazewright::cli
