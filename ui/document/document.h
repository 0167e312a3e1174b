#pragma once

#include "core/edit/floating.h"
#include "core/edit/patch.h"
#include "core/io/format.h"
#include "ui/storage/file_stamp.h"

#include <QUndoStack>

namespace mazewright {

/// The file that a document came from, or was last saved to.
struct FileLink {
    QString path;
    const Format* format = nullptr;
    std::string wallSymbols;         ///< As the user named them, for reading it again.
    std::vector<std::string> unkept; ///< What is in the file and not in the document.
    std::vector<std::string> acceptedCaveats;
    FileStamps stamps;
};

/// A maze or a level with its selection and its undo history. Every change goes through here, and is
/// announced. The design is always the one to show: it includes a gesture that is under way, and a floating
/// selection.
class Document : public QObject {
    Q_OBJECT

public:
    using Edit = DesignChange<void>;

    explicit Document(Design design, QObject* parent = nullptr);
    ~Document() override;

    [[nodiscard]] const Design& design() const { return design_; }
    [[nodiscard]] const Board& board() const { return boardOf(design_); }
    [[nodiscard]] const Tiling& tiling() const { return board().tiling(); }
    [[nodiscard]] const Maze* maze() const { return mazeIn(design_); }
    [[nodiscard]] const Level* level() const { return levelIn(design_); }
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
    /// An undo step for a change, made already, to something that is not saved. Undo and redo call `swap`.
    void recordUnsaved(const QString& name, std::function<void()> swap);

    [[nodiscard]] std::optional<Rect> selection() const { return selection_; }
    /// Puts down what floats.
    void setSelection(std::optional<Rect> selection);

    /// The selection, from when it is first moved, turned or pasted until it is put down or back. Else null.
    [[nodiscard]] const Floating* floating() const { return float_ ? &float_->block : nullptr; }
    /// Shows `block` in place of what floats now. `drawn` is the design with it on, if a job has made that.
    void setFloating(const QString& name, const Floating& block, std::optional<Design> drawn = {});
    /// A copy of the design without what floats.
    [[nodiscard]] Design beneathFloating();
    /// As one undo step. Any other edit does this first.
    void putDown();
    void putBack();

    /// What undo() would take back, if anything.
    [[nodiscard]] std::optional<QString> undoText() const;
    void undo();
    void redo();
    [[nodiscard]] const QUndoStack& history() const { return history_; }
    /// Past this many bytes the oldest steps are forgotten. The latest is always kept.
    void setHistoryBudget(std::size_t bytes) { budget_ = bytes; }

    [[nodiscard]] bool isModified() const;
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
    void selectionChanged();

private:
    class Step;

    struct Float {
        QString name;
        Floating block;
        std::optional<Rect> selectionBefore;
        Patch patch;
    };

    void select(std::optional<Rect> selection);

    void swapIn(Patch& patch);
    void announce(std::optional<Rect> area);
    void push(const QString& name, Patch patch, std::optional<Rect> selectionBefore);
    void trimHistory();

    Design design_;
    QUndoStack history_;
    Patch gesture_;
    std::optional<Float> float_;
    std::optional<Rect> selection_;
    FileLink file_;
    QString name_;
    quint64 revision_ = 0;
    std::size_t budget_ = std::size_t{256} << 20U;
    mutable std::weak_ptr<const Design> snapshot_;
};

} // namespace mazewright
