#include "core/disk/system_files.h"

#include <cerrno>
#include <chrono>
#include <fstream>
#include <functional>
#include <thread>

#ifdef _WIN32
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace mazewright {

std::string lastSystemError()
{
    return std::generic_category().message(errno);
}

#ifdef _WIN32

namespace {

/// Virus scanners, the search index and cloud folders open every new file for a moment, and Windows replaces
/// no file that is open. So a step that is refused is tried again for a second.
WriteFailure persistently(const std::function<bool()>& step)
{
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 1s;
    while (!step()) {
        const DWORD code = GetLastError();
        const bool isInUse = code == ERROR_SHARING_VIOLATION || code == ERROR_USER_MAPPED_FILE;
        const bool mayPass = isInUse || code == ERROR_ACCESS_DENIED;
        if (!mayPass || std::chrono::steady_clock::now() > deadline) {
            return isInUse ? "it is open in another program; close it there, and try again"
                           : std::system_category().message(static_cast<int>(code));
        }
        std::this_thread::sleep_for(20ms);
    }
    return std::nullopt;
}

HANDLE openToWrite(const std::filesystem::path& file, DWORD sharing)
{
    return CreateFileW(file.c_str(), GENERIC_WRITE, sharing, nullptr, OPEN_EXISTING, 0, nullptr);
}

} // namespace

bool isDevice(const std::filesystem::path& path)
{
    std::error_code unknown;
    return std::filesystem::absolute(path, unknown).native().starts_with(LR"(\\.\)");
}

WriteFailure checkReplaceable(const std::filesystem::path& file)
{
    return persistently([&file] {
        constexpr DWORD withNobody = 0;
        const HANDLE handle = openToWrite(file, withNobody);
        return handle != INVALID_HANDLE_VALUE && CloseHandle(handle) != 0;
    });
}

WriteFailure flushToDisk(const std::filesystem::path& file)
{
    return persistently([&file] {
        const HANDLE handle = openToWrite(file, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE);
        if (handle == INVALID_HANDLE_VALUE)
            return false;
        // Some network drives cannot be flushed.
        const bool isSafe = FlushFileBuffers(handle) != 0 || GetLastError() == ERROR_INVALID_FUNCTION;
        CloseHandle(handle);
        return isSafe;
    });
}

WriteFailure moveOver(const std::filesystem::path& from, const std::filesystem::path& to)
{
    return persistently(
        [&] { return MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING) != 0; });
}

// Windows cannot lock a folder, so a file in it stands for the lock.
FolderLock::FolderLock(const std::filesystem::path& folder)
{
    const auto take = [&] {
        constexpr DWORD withNobody = 0;
        handle_ = CreateFileW((folder / ".mazewright.lock").c_str(), GENERIC_WRITE, withNobody, nullptr,
                              OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE, nullptr);
        return handle_ != INVALID_HANDLE_VALUE;
    };
    constexpr int mostSeconds = 10;
    int seconds = 0;
    while (seconds < mostSeconds && persistently(take).has_value())
        ++seconds;
}

FolderLock::~FolderLock()
{
    if (handle_ != INVALID_HANDLE_VALUE)
        CloseHandle(handle_);
}

#else

bool isDevice(const std::filesystem::path& path)
{
    // /dev/stdout leads to a regular file when the shell has redirected it.
    std::error_code unknown;
    return path == "/dev/stdout" || path.parent_path() == "/dev/fd" ||
           std::filesystem::is_other(path, unknown);
}

WriteFailure checkReplaceable(const std::filesystem::path& file)
{
    return std::ofstream(file, std::ios::app) ? WriteFailure() : lastSystemError();
}

WriteFailure flushToDisk(const std::filesystem::path& file)
{
    const int descriptor = open(file.c_str(), O_WRONLY | O_CLOEXEC);
    const bool isSafe = descriptor >= 0 && (fsync(descriptor) == 0 || errno == EINVAL);
    WriteFailure failure = isSafe ? WriteFailure() : lastSystemError();
    close(descriptor);
    return failure;
}

WriteFailure moveOver(const std::filesystem::path& from, const std::filesystem::path& to)
{
    std::error_code failure;
    std::filesystem::rename(from, to, failure);
    return failure ? failure.message() : WriteFailure();
}

FolderLock::FolderLock(const std::filesystem::path& folder)
    : descriptor_(open(folder.c_str(), O_RDONLY | O_CLOEXEC))
{
    flock(descriptor_, LOCK_EX);
}

FolderLock::~FolderLock()
{
    close(descriptor_);
}

#endif

} // namespace mazewright
