#include "ui/document/collection_document.h"

#include "core/text/scanning.h"
#include "ui/system/qt_text.h"

#include <numeric>

namespace mazewright {
namespace {

QList<int> rowsFrom(qsizetype first, qsizetype count)
{
    QList<int> rows(count);
    std::iota(rows.begin(), rows.end(), static_cast<int>(first));
    return rows;
}

std::vector<Member> withoutRows(const std::vector<Member>& members, const QList<int>& rows)
{
    std::vector<Member> rest;
    for (int row = 0; const Member& member : members) {
        if (!std::ranges::binary_search(rows, row++))
            rest.push_back(member);
    }
    return rest;
}

} // namespace

class CollectionDocument::Step : public QUndoCommand {
public:
    Step(const QString& name, CollectionDocument& document, State other)
        : QUndoCommand(name), document_(document), other_(std::move(other))
    {
    }

    void undo() override { document_.swapIn(other_); }
    void redo() override { document_.swapIn(other_); }

private:
    CollectionDocument& document_;
    State other_;
};

CollectionDocument::CollectionDocument(CollectionFolder folder, Collection collection)
    : folder_(std::move(folder)), state_{std::move(collection)}, stamps_(stampsOf({path()}))
{
    // With the most members, that is some 100 MB.
    constexpr int mostSteps = 200;
    history_.setUndoLimit(mostSteps);
    connect(&history_, &QUndoStack::indexChanged, this, &CollectionDocument::stateChanged);
    connect(&history_, &QUndoStack::cleanChanged, this, &CollectionDocument::stateChanged);
}

CollectionDocument::~CollectionDocument()
{
    history_.disconnect(this);
}

QString CollectionDocument::path() const
{
    return pathToQt(folder_.file());
}

QString CollectionDocument::name() const
{
    return pathToQt(folder_.file().filename());
}

std::optional<std::filesystem::path> CollectionDocument::memberFile(const QString& file) const
{
    const std::filesystem::path wanted = toPath(file).lexically_normal();
    const std::string name = nameOf(wanted.filename());
    for (const Member& member : collection().members) {
        // By the name first, which spares the disk a question for each member.
        if (equalIgnoringCase(nameOf(member.file.filename()), name) && isSamePlace(member.file, wanted))
            return member.file;
    }
    return std::nullopt;
}

void CollectionDocument::select(QList<int> rows)
{
    std::ranges::sort(rows);
    if (std::exchange(state_.selection, rows) != rows)
        emit selectionChanged();
}

void CollectionDocument::change(const QString& step, Collection next,
                                const std::optional<QList<int>>& selection)
{
    if (next != collection())
        history_.push(new Step(step, *this, {std::move(next), selection.value_or(state_.selection)}));
}

void CollectionDocument::append(const std::vector<Member>& members)
{
    if (collection().members.size() + members.size() > Collection::mostMembers)
        throw Error(
            tr("a collection can have no more than %L1 members").arg(Collection::mostMembers).toStdString());
    Collection next = collection();
    next.members.insert(next.members.end(), members.begin(), members.end());
    change(tr("Add"), std::move(next), rowsFrom(count(), std::ssize(members)));
}

void CollectionDocument::moveSelected(int before)
{
    const auto place = std::clamp(before, 0, count()) -
                       std::ranges::count_if(selection(), [before](int row) { return row < before; });
    Collection next = collection();
    next.members = withoutRows(collection().members, selection());
    for (auto at = place; const int row : selection())
        next.members.insert(next.members.begin() + at++, member(row));
    change(tr("Move"), std::move(next), rowsFrom(place, selection().size()));
}

void CollectionDocument::removeSelected()
{
    Collection next = collection();
    next.members = withoutRows(collection().members, selection());
    const qsizetype left = std::ssize(next.members);
    change(tr("Remove"), std::move(next),
           rowsFrom(std::min<qsizetype>(selection().value(0), left - 1), left > 0 ? 1 : 0));
}

void CollectionDocument::swapIn(State& state)
{
    std::swap(state_, state);
    ++revision_;
    emit changed();
    emit selectionChanged();
}

void CollectionDocument::save()
{
    folder_.save(state_.collection);
    stamps_ = stampsOf({path()});
    history_.setClean();
    emit stateChanged();
}

void CollectionDocument::saveAs(const CollectionFolder& folder)
{
    State moved = state_;
    folder.takeAll(moved.collection);
    folder.save(moved.collection);
    folder_ = folder;
    stamps_ = stampsOf({path()});
    history_.clear();
    swapIn(moved);
    emit stateChanged();
}

} // namespace mazewright
