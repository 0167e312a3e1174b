#include "core/format/saving.h"

#include "core/model/random.h"
#include "core/model/words.h"

#include <mazewright/error.h>

#include <cerrno>
#include <fstream>
#include <list>
#include <sstream>

#ifndef _WIN32
#include <fcntl.h>
#include <unistd.h>
#endif

namespace mazewright {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void failToWrite(const fs::path& file, std::error_code reason = {errno, std::generic_category()})
{
    throw Error(concat("cannot write ", nameOf(file), ": ", reason.message()));
}

/// So that a power cut after the rename cannot leave an empty file.
bool reachesDisk([[maybe_unused]] const fs::path& file)
{
#ifdef _WIN32
    return true;
#else
    const int descriptor = open(file.c_str(), O_WRONLY | O_CLOEXEC);
    const bool isSafe = descriptor >= 0 && (fsync(descriptor) == 0 || errno == EINVAL);
    close(descriptor);
    return isSafe;
#endif
}

/// A file being written beside the one that it will replace. Unlike QSaveFile, it takes any name, and keeps
/// the system's reason for a failure.
class PendingFile {
public:
    explicit PendingFile(const fs::path& file)
        : file_(file),
          target_(linkTarget(file)),
          draft_(isStream(file) ? fs::path() : target_.parent_path() / concat(".", freshSeed(), ".part"))
    {
    }

    ~PendingFile()
    {
        std::error_code ignored;
        fs::remove(draft_, ignored);
    }

    PendingFile(const PendingFile&) = delete;
    PendingFile(PendingFile&&) = delete;
    PendingFile& operator=(const PendingFile&) = delete;
    PendingFile& operator=(PendingFile&&) = delete;

    void fill(const std::function<void(std::ostream&)>& write) const
    {
        std::error_code unknown;
        const fs::file_status old = fs::status(file_, unknown);
        const bool replaces = !draft_.empty() && fs::exists(old);
        // A rename would get round the old file's write protection.
        if (replaces && !std::ofstream(file_, std::ios::app))
            failToWrite(file_);
        std::ofstream out(draft_.empty() ? file_ : draft_, std::ios::binary);
        if (!out)
            failToWrite(file_);
        if (replaces)
            fs::permissions(draft_, old.permissions() | fs::perms::owner_write, unknown);
        try {
            out.exceptions(std::ios::badbit | std::ios::failbit);
            write(out);
            out.close();
        } catch (const std::ios::failure&) {
            failToWrite(file_);
        }
        if (!draft_.empty() && !reachesDisk(draft_))
            failToWrite(file_);
    }

    void commit() const
    {
        std::error_code failure;
        if (!draft_.empty())
            fs::rename(draft_, target_, failure);
        if (failure)
            failToWrite(file_, failure);
    }

private:
    fs::path file_;
    fs::path target_;
    fs::path draft_; ///< Empty for a stream, which is written directly.
};

} // namespace

void saveFiles(const std::vector<OutputFile>& files)
{
    std::list<PendingFile> pending;
    for (const OutputFile& file : files) {
        if (file.write)
            pending.emplace_back(file.path).fill(file.write);
    }
    for (const OutputFile& file : files) {
        std::error_code failure;
        if (!file.write)
            fs::rename(file.path, setAsideName(file.path), failure);
        if (failure)
            failToWrite(setAsideName(file.path), failure);
    }
    for (const PendingFile& draft : pending)
        draft.commit();
}

bool isWrittenAlready(const OutputFile& file)
{
    std::ostringstream wanted;
    file.write(wanted);
    std::error_code unknown;
    if (fs::file_size(file.path, unknown) != wanted.view().size())
        return false;
    std::ifstream in(file.path, std::ios::binary);
    return std::string(std::istreambuf_iterator<char>(in), {}) == wanted.view();
}

fs::path setAsideName(fs::path file)
{
    return file += ".old";
}

bool isStream(const fs::path& path)
{
    // /dev/stdout leads to a regular file when the shell has redirected it.
    std::error_code unknown;
    return path == "-" || path == "/dev/stdout" || path.parent_path() == "/dev/fd" ||
           fs::is_other(path, unknown);
}

fs::path linkTarget(fs::path path)
{
    constexpr int mostLinks = 40; // As Linux follows.
    std::error_code unknown;
    for (int links = 0; links < mostLinks && fs::is_symlink(path, unknown); ++links)
        path = path.parent_path() / fs::read_symlink(path, unknown);
    return path;
}

fs::path pathNamed(std::string_view name)
{
    return std::u8string(name.begin(), name.end());
}

std::string nameOf(const fs::path& path)
{
    const std::u8string name = path.u8string();
    return {name.begin(), name.end()};
}

std::string extensionOf(const fs::path& path)
{
    std::string extension = nameOf(path.extension()).erase(0, 1);
    for (char& c : extension)
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return extension;
}

} // namespace mazewright
