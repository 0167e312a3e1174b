#include "core/format/saving.h"

#include "core/format/system_files.h"
#include "core/model/random.h"
#include "core/model/words.h"

#include <mazewright/error.h>

#include <fstream>
#include <list>
#include <sstream>

namespace mazewright {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void failToWrite(const fs::path& file, const std::string& reason = lastSystemError())
{
    throw Error(concat("cannot write ", nameOf(file), ": ", reason));
}

void require(const WriteFailure& outcome, const fs::path& file)
{
    if (outcome)
        failToWrite(file, *outcome);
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
        if (replaces)
            require(checkReplaceable(file_), file_);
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
        // So that a power cut after the rename cannot leave an empty file.
        if (!draft_.empty())
            require(flushToDisk(draft_), file_);
    }

    void commit() const
    {
        if (!draft_.empty())
            require(moveOver(draft_, target_), file_);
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
        if (!file.write)
            require(moveOver(file.path, setAsideName(file.path)), setAsideName(file.path));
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
    return path == "-" || isDevice(path);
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
