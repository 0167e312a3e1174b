#pragma once

#include "core/collection/collection_folder.h"
#include "ui/storage/file_stamp.h"

#include <QUndoStack>

namespace mazewright {

/// A book or a set of levels with its selection and its undo history. Its members are files, and no change
/// here alters or deletes one, so a step need only hold the list.
class CollectionDocument : public QObject {
    Q_OBJECT

public:
    CollectionDocument(CollectionFolder folder, Collection collection);
    ~CollectionDocument() override;

    [[nodiscard]] const Collection& collection() const { return state_.collection; }
    [[nodiscard]] const CollectionFolder& folder() const { return folder_; }
    [[nodiscard]] QString path() const;
    [[nodiscard]] QString name() const;
    [[nodiscard]] bool isBook() const { return collection().kind == CollectionKind::Book; }
    [[nodiscard]] int count() const { return static_cast<int>(collection().members.size()); }
    [[nodiscard]] const Member& member(int row) const
    {
        return collection().members.at(static_cast<std::size_t>(row));
    }
    /// As the list spells it, by whichever way `file` leads there. Nothing if it is no member.
    [[nodiscard]] std::optional<std::filesystem::path> memberFile(const QString& file) const;
    [[nodiscard]] bool hasMember(const QString& file) const { return memberFile(file).has_value(); }
    /// Grows with every change, so that a worker's result can be told to be stale.
    [[nodiscard]] quint64 revision() const { return revision_; }

    /// Rows, in order.
    [[nodiscard]] const QList<int>& selection() const { return state_.selection; }
    void select(QList<int> rows);

    /// One undo step, unless nothing changes. The selection stays, if none is given.
    void change(const QString& step, Collection next, const std::optional<QList<int>>& selection = {});
    /// At the end. Throws Error past the limit.
    void append(const std::vector<Member>& members);
    /// To before the member that is now in row `before`, which may be one past the last.
    void moveSelected(int before);
    void removeSelected();
    [[nodiscard]] QUndoStack& history() { return history_; }

    [[nodiscard]] bool isModified() const { return !history_.isClean(); }
    /// For one that differs from its file from the start.
    void markModified() { history_.resetClean(); }
    /// Its file as this program last read or wrote it.
    [[nodiscard]] const FileStamps& stamps() const { return stamps_; }
    /// Throws Error.
    void save();
    /// With a copy of every file that the new folder lacks. The history ends here. Throws Error.
    void saveAs(const CollectionFolder& folder);

signals:
    void changed();
    void selectionChanged();
    /// The history, the modified state or the file.
    void stateChanged();

private:
    class Step;

    struct State {
        Collection collection;
        QList<int> selection;
    };

    void swapIn(State& state);

    CollectionFolder folder_;
    State state_;
    QUndoStack history_;
    FileStamps stamps_;
    quint64 revision_ = 0;
};

} // namespace mazewright
