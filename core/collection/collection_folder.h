#pragma once

#include "core/collection/collection.h"

namespace mazewright {

bool namesCollection(const std::filesystem::path& path);

/// Where a collection's file lies, and the folder beside it for its own files. This is all that writes for a
/// collection: it writes nowhere else, replaces no member and deletes nothing.
class CollectionFolder {
public:
    /// `file` need not exist.
    explicit CollectionFolder(const std::filesystem::path& file);

    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    [[nodiscard]] std::filesystem::path folder() const { return file_.parent_path(); }
    /// As the collection lists it.
    [[nodiscard]] std::string listedName(const std::filesystem::path& path) const;
    /// Whether it would come along if the collection's folder were moved. Links are followed.
    [[nodiscard]] bool holds(const std::filesystem::path& path) const;

    /// With its legend, unless that file cannot be read. Throws Error or ReadError.
    [[nodiscard]] Collection load() const;
    /// The same for a text that is not in the file yet.
    [[nodiscard]] Collection load(std::string text) const;
    /// Writes its legend and its text, both or neither. Throws Error.
    void save(Collection& collection) const;

    /// Writes each design to a new file, all or none, and returns those. Each is numbered as the member that
    /// it is to be, the first as `firstNumber`. Throws Error.
    [[nodiscard]] std::vector<std::filesystem::path>
    add(std::span<const Design> designs, std::size_t firstNumber, Progress progress = {}) const;
    /// The file itself if the folder holds it, else a new copy. Throws Error.
    [[nodiscard]] std::filesystem::path take(const std::filesystem::path& file) const;
    /// Takes every file that it lists and that is there.
    void takeAll(Collection& collection) const;

private:
    /// Makes it, if need be.
    [[nodiscard]] std::filesystem::path ownFolder() const;

    std::filesystem::path file_;
};

} // namespace mazewright
