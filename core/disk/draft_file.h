#pragma once

#include <filesystem>
#include <fstream>
#include <mutex>
#include <vector>

// Drafts are the files that a save writes before it renames them. They are listed, so that a program that is
// ended in the middle of a save can take them away from another thread. Windows removes no file that is
// open, so that thread must close them too, and hence every step on a draft is under one lock.
namespace mazewright {

/// It is removed with this object, unless it has been renamed.
class DraftFile : public std::streambuf {
public:
    explicit DraftFile(std::filesystem::path path);
    ~DraftFile() override;

    DraftFile(const DraftFile&) = delete;
    DraftFile(DraftFile&&) = delete;
    DraftFile& operator=(const DraftFile&) = delete;
    DraftFile& operator=(DraftFile&&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    /// If these fail, errno says why.
    [[nodiscard]] bool open();
    [[nodiscard]] bool close();

    /// While this is held no draft is taken away, so that several can be renamed as one step.
    [[nodiscard]] static std::unique_lock<std::mutex> holdAll();
    /// Removes every draft. Any save then waits for ever, so the program must end.
    static void abandonAll();

protected:
    int_type overflow(int_type next) override;
    int sync() override;

private:
    void discard();

    std::filesystem::path path_;
    std::filebuf file_;
    std::vector<char> waiting_;
};

} // namespace mazewright
