#include "core/disk/saving.h"

#include "core/disk/draft_file.h"
#include "core/disk/system_files.h"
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
    explicit PendingFile(const fs::path& file) : file_(file), target_(linkTarget(file))
    {
        if (!isStream(file))
            draft_.emplace(target_.parent_path() / concat(".", freshSeed(), ".part"));
    }

    void fill(const std::function<void(std::ostream&)>& write)
    {
        if (!draft_) {
            std::filebuf stream;
            check(stream.open(file_, std::ios::out | std::ios::binary) != nullptr);
            writeInto(stream, write);
            check(stream.close() != nullptr);
            return;
        }
        std::error_code unknown;
        const fs::file_status old = fs::status(file_, unknown);
        // A rename would get round the old file's write protection.
        if (fs::exists(old))
            require(checkReplaceable(file_), file_);
        check(draft_->open());
        if (fs::exists(old))
            fs::permissions(draft_->path(), old.permissions() | fs::perms::owner_write, unknown);
        writeInto(*draft_, write);
        check(draft_->close());
        // So that a power cut after the rename cannot leave an empty file.
        require(flushToDisk(draft_->path()), file_);
    }

    void commit() const
    {
        if (draft_)
            require(moveOver(draft_->path(), target_), file_);
    }

private:
    void check(bool hasWorked) const
    {
        if (!hasWorked)
            failToWrite(file_);
    }

    void writeInto(std::streambuf& buffer, const std::function<void(std::ostream&)>& write) const
    {
        std::ostream out(&buffer);
        try {
            out.exceptions(std::ios::badbit | std::ios::failbit);
            write(out);
        } catch (const std::ios::failure&) {
            failToWrite(file_);
        }
    }

    fs::path file_;
    fs::path target_;
    std::optional<DraftFile> draft_; ///< None for a stream, which is written directly.
};

} // namespace

void saveFiles(const std::vector<OutputFile>& files)
{
    std::list<PendingFile> pending;
    for (const OutputFile& file : files) {
        if (file.write)
            pending.emplace_back(file.path).fill(file.write);
    }
    const auto held = DraftFile::holdAll();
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

bool isSamePlace(const std::filesystem::path& a, const std::filesystem::path& b)
{
    std::error_code unknown;
    return a == b || std::filesystem::equivalent(a, b, unknown);
}

} // namespace mazewright
