#pragma once

#include "core/edit/patch.h"
#include "core/format/format.h"
#include "ui/document/file_stamp.h"

#include <QUndoStack>

namespace mazewright {

/// The file that a document came from, or was last saved to.
struct FileLink {
    QString path;
    const Format* format = nullptr;
    std::string wallSymbols;         ///< As the user named them, for reading it again.
    std::vector<std::string> unkept; ///< What is in the file and not in the document.
    std::vector<std::string> acceptedLosses;
    FileStamps stamps;
};

/// A maze or a level with its undo history. Every change goes through here, and is announced.
class Document : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<void(Design&)>;

    explicit Document(Design design, QObject* parent = nullptr);
    ~Document() override;

    [[nodiscard]] const Design& design() const { return design_; }
    [[nodiscard]] const Board& board() const { return boardOf(design_); }
    [[nodiscard]] const Maze* maze() const { return std::get_if<Maze>(&design_); }
    [[nodiscard]] const Level* level() const { return std::get_if<Level>(&design_); }
    /// Grows with every change, so that a worker's result can be told to be stale.
    [[nodiscard]] quint64 revision() const { return revision_; }
    /// A copy for other threads, shared by all who ask before the next change.
    [[nodiscard]] std::shared_ptr<const Design> snapshot() const;

    /// A gesture is any number of edits that become one undo step.
    void extendGesture(const Edit& edit);
    void commitGesture(const QString& name);
    void abandonGesture();
    /// One undo step that replaces everything.
    void replace(const QString& name, Design next);

    void undo();
    void redo();
    [[nodiscard]] const QUndoStack& history() const { return history_; }
    /// Past this many bytes the oldest steps are forgotten. The latest is always kept.
    void setHistoryBudget(std::size_t bytes) { budget_ = bytes; }

    [[nodiscard]] bool isModified() const { return !history_.isClean(); }
    void setModified(bool modified);
    [[nodiscard]] const FileLink& file() const { return file_; }
    void setFile(FileLink file);
    /// The file's name, or else the one given here.
    [[nodiscard]] QString name() const;
    void setName(const QString& name);

signals:
    /// `area` is empty when anything may have changed, the size included.
    void changed(std::optional<mazewright::Rect> area);
    /// The history, the modified state or the file.
    void stateChanged();

private:
    class Step;

    void swapIn(Patch& patch);
    void announce(const Patch& patch);
    void push(const QString& name, Patch patch);
    void trimHistory();

    Design design_;
    QUndoStack history_;
    Patch gesture_;
    FileLink file_;
    QString name_;
    quint64 revision_ = 0;
    std::size_t budget_ = std::size_t{256} << 20U;
    mutable std::weak_ptr<const Design> snapshot_;
};

} // namespace mazewright
