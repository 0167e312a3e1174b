#pragma once

#include <filesystem>
#include <optional>
#include <string>

// The steps of saving that differ between Windows and the other systems.
namespace mazewright {

/// Why a step failed, in words that can follow "cannot write FILE: ". Nothing if it worked.
using WriteFailure = std::optional<std::string>;

/// What errno says.
std::string lastSystemError();

/// Whether the name stands for a device or a pipe, such as /dev/stdout or NUL.
bool isDevice(const std::filesystem::path& path);

/// Fails if the file is write-protected, or on Windows if another program keeps it open.
WriteFailure checkReplaceable(const std::filesystem::path& file);

/// Waits until the file's bytes are on the disk.
WriteFailure flushToDisk(const std::filesystem::path& file);

/// Renames a file in one step, over any that has the new name.
WriteFailure moveOver(const std::filesystem::path& from, const std::filesystem::path& to);

/// Waits until no other process has locked the folder, but on Windows for ten seconds at most. The system
/// lets go of it if the process dies. On a drive that has no locks, it does nothing.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock(FolderLock&&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    FolderLock& operator=(FolderLock&&) = delete;

private:
#ifdef _WIN32
    void* handle_ = nullptr;
#else
    int descriptor_;
#endif
};

} // namespace mazewright
