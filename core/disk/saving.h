#pragma once

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

namespace mazewright {

/// A file to be written. It may refer to the design that it was made from.
struct OutputFile {
    std::filesystem::path path;
    /// Without one, the file that is there no longer belongs, and is renamed as setAsideName() says.
    std::function<void(std::ostream&)> write;
};

/// Writes all the files or none: an old file is replaced only once every new one is whole. Throws an Error
/// that names the file and the reason.
void saveFiles(const std::vector<OutputFile>& files);

/// Whether the file is there, with just the bytes that it would get. For small files.
bool isWrittenAlready(const OutputFile& file);

std::filesystem::path setAsideName(std::filesystem::path file);

/// Whether the path is standard output, a device or a pipe, which cannot be replaced and has no neighbours.
bool isStream(const std::filesystem::path& path);

/// The file that a symbolic link stands for, whether or not it exists. Any other path stays as it is.
std::filesystem::path linkTarget(std::filesystem::path path);

/// Whether both are spelled alike, or lead to one file or folder that exists.
bool isSamePlace(const std::filesystem::path& a, const std::filesystem::path& b);

// Names keep their bytes, which need not be UTF-8 outside Windows.
std::filesystem::path pathNamed(std::string_view name);
std::string nameOf(const std::filesystem::path& path);

/// In lower case, and without its dot.
std::string extensionOf(const std::filesystem::path& path);

} // namespace mazewright
