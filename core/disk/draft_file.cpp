#include "core/disk/draft_file.h"

#include <set>

namespace mazewright {
namespace {

struct DraftList {
    std::mutex lock;
    std::set<DraftFile*> drafts;
};

DraftList& draftList()
{
    static DraftList list;
    return list;
}

} // namespace

DraftFile::DraftFile(std::filesystem::path path) : path_(std::move(path))
{
    const auto held = holdAll();
    draftList().drafts.insert(this);
}

DraftFile::~DraftFile()
{
    const auto held = holdAll();
    discard();
    draftList().drafts.erase(this);
}

bool DraftFile::open()
{
    constexpr std::size_t bytesAtOnce = 65'536;
    waiting_.resize(bytesAtOnce);
    setp(waiting_.data(), waiting_.data() + waiting_.size());
    const auto held = holdAll();
    return file_.open(path_, std::ios::out | std::ios::binary) != nullptr;
}

bool DraftFile::close()
{
    if (sync() != 0)
        return false;
    // One save may keep thousands of drafts.
    setp(nullptr, nullptr);
    waiting_ = std::vector<char>();
    const auto held = holdAll();
    return file_.close() != nullptr;
}

std::unique_lock<std::mutex> DraftFile::holdAll()
{
    return std::unique_lock(draftList().lock);
}

void DraftFile::abandonAll()
{
    draftList().lock.lock();
    for (DraftFile* draft : draftList().drafts)
        draft->discard();
}

DraftFile::int_type DraftFile::overflow(int_type next)
{
    if (sync() != 0)
        return traits_type::eof();
    return next == traits_type::eof() ? traits_type::not_eof(next) : sputc(traits_type::to_char_type(next));
}

int DraftFile::sync()
{
    const std::streamsize count = pptr() - pbase();
    setp(pbase(), epptr());
    const auto held = holdAll();
    return file_.sputn(pbase(), count) == count ? 0 : -1;
}

void DraftFile::discard()
{
    file_.close();
    std::error_code ignored;
    std::filesystem::remove(path_, ignored);
}

} // namespace mazewright
