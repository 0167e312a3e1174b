#pragma once

#include "ui/document/analyst.h"
#include "ui/document/review.h"
#include "ui/document/watch.h"
#include "ui/tools/tool.h"

#include <QVariantMap>
#include <QWidget>

namespace mazewright {

class BoardScene;
class Canvas;
class HintBar;
class Input;

/// An export that can be made again with one key.
struct LastExport {
    QString name;
    std::function<void()> repeat;
    QVariantMap recipe; ///< The same as data, for a later day. Empty for a picture.
    FileStamps stamps;
};

/// One tab: a document, its canvas, and the state of the work on it that is not saved with it.
class Editor final : public QWidget, public ToolContext {
    Q_OBJECT

public:
    /// Changes a copy of the design, on another thread. Returns a remark for the user, if it has one.
    using Operation = std::function<QString(Design&, Progress)>;

    Editor(Design design, Jobs& jobs, Preferences& preferences);
    ~Editor() override;

    [[nodiscard]] Document& document() override { return document_; }
    [[nodiscard]] const Document& document() const { return document_; }
    [[nodiscard]] Analyst& analyst() { return analyst_; }
    [[nodiscard]] const Analyst& analyst() const { return analyst_; }
    [[nodiscard]] Canvas& canvas() const { return *canvas_; }
    [[nodiscard]] Input& input() const { return *input_; }
    [[nodiscard]] HintBar& hintBar() const { return *hintBar_; }
    [[nodiscard]] Jobs& jobs() const override { return jobs_; }
    [[nodiscard]] Preferences& preferences() const { return preferences_; }
    [[nodiscard]] const Theme& theme() const override;
    [[nodiscard]] const std::string& symbol() const override { return preferences_->symbol; }

    [[nodiscard]] Mirror mirror() const override { return mirror_.on(document_.tiling()); }
    /// Throws Error for a mirror that the grid lacks.
    void setMirror(Mirror mirror);
    [[nodiscard]] double braid() const { return braid_; }
    void setBraid(double share);
    [[nodiscard]] std::optional<Difficulty> difficulty() const { return difficulty_; }
    void setDifficulty(std::optional<Difficulty> difficulty);
    /// The one that Generate uses.
    [[nodiscard]] const Generator& generator() const;
    [[nodiscard]] bool offers(const ToolEntry& tool) const
    {
        return tool.suits(document_.design()) && (underlay_ || !tool.needsUnderlay);
    }

    [[nodiscard]] Underlay* underlay() override { return underlay_ ? &*underlay_ : nullptr; }
    [[nodiscard]] bool hasUnderlay() const { return underlay_.has_value(); }
    /// Stretched over the board. A null image takes it away.
    void setUnderlay(const QImage& image);

    /// Whether it was ticked for the last book.
    [[nodiscard]] bool isInBook() const { return isInBook_; }
    void setInBook(bool isInBook) { isInBook_ = isInBook; }

    [[nodiscard]] LevelView levelView() const { return levelView_; }
    void setLevelView(LevelView view);

    /// A cell that a panel points at.
    [[nodiscard]] std::optional<Cell> spotlight() const { return spotlight_; }
    void setSpotlight(std::optional<Cell> cell);
    [[nodiscard]] LastExport& lastExport() { return lastExport_; }
    [[nodiscard]] const LastExport& lastExport() const { return lastExport_; }

    /// Ends what the user's hands are in the middle of, as the screen has it: a stroke is kept, the selection
    /// is put down, and half a portal is dropped. Every command does this first, unless it says otherwise.
    void commitGesture();
    /// What the canvas shows. While a generator is watched, that is not the document.
    [[nodiscard]] std::shared_ptr<const Design> shown() const;
    /// Makes what is shown the document, as an undo step. A run goes on.
    void keepShown();
    [[nodiscard]] bool hasKeptAStep() const { return hasKeptAStep_; }
    /// Whether the user has carved by choosing steps, and the document does not have that yet.
    [[nodiscard]] bool hasUnkeptChoices() const;
    /// Goes on to the user's last choice. A run that chance steers is only a preview, and ends.
    void showAllWork();
    [[nodiscard]] bool hasUnsavedWork() const { return document_.isModified() || hasUnkeptChoices(); }

    /// Runs `operation` and makes its result one undo step, unless the document has changed meanwhile.
    void apply(const QString& name, Operation operation, std::function<void()> then = {});

    void changeFloating(const QString& name, const std::function<void(Floating&)>& change) override;
    void setFloating(const QString& name, const Floating& block);
    /// Work on this editor's behalf, whose failure is told in the hint bar.
    [[nodiscard]] Jobs::Spec job(const QString& label, Jobs::Kind kind = Jobs::Kind::Task);
    /// Whether the document is still at `revision`. If not, says that the result of `name` was dropped.
    bool isStillAt(quint64 revision, const QString& name);

    /// Null unless a run is being watched.
    [[nodiscard]] Watch* watch() const { return watch_.get(); }
    /// With null, ends the watch and leaves the document as it is.
    void setWatch(std::unique_ptr<Watch> watch);
    void clickWhileWatching(Cell cell);
    /// Plays that run beside the watched one. Null takes it away.
    void setRival(std::shared_ptr<const Recording> recording);

    /// Null unless the result of a check is shown. That of a small maze follows its edits; any other
    /// goes with the next one, and with the watch.
    [[nodiscard]] const Review* review() const { return review_ ? &*review_ : nullptr; }
    void setReview(std::optional<Review> review);

    void remark(const QString& text) override;
    void reveal(Cell cell) override;
    void refresh() override;
    void refresh(Rect cells);

    /// Holds the level against what the mazedata.py beside it says now.
    void followLevelClass();

signals:
    /// Anything that a menu or a panel might show.
    void stateChanged();
    void stepped();
    void hovered();
    /// What closing the tab would lose may have changed.
    void workChanged();

protected:
    void changeEvent(QEvent* event) override;

private:
    void followDocument(std::optional<Rect> area);
    void followFile();
    void followPreferences();
    void renewReview();
    void announce();

    Jobs& jobs_;
    Preferences& preferences_;
    Document document_;
    Analyst analyst_;
    std::optional<QString> classFile_; ///< The file for which the class was last looked up.
    std::optional<LevelClass> levelClass_;
    std::unique_ptr<Input> input_;
    std::unique_ptr<BoardScene> scene_;
    std::unique_ptr<Watch> watch_;
    std::optional<Review> review_;
    quint64 reviewedRevision_ = 0;
    HintBar* hintBar_;
    Canvas* canvas_;

    std::optional<Cell> spotlight_;
    Mirror mirror_;
    double braid_ = 0;
    std::optional<Difficulty> difficulty_;
    std::optional<Underlay> underlay_;
    LevelView levelView_ = LevelView::Graph;
    LastExport lastExport_;
    bool isInBook_ = false;
    bool isKeepingShown_ = false;
    bool hasKeptAStep_ = false; ///< Of the run that is being watched.
};

} // namespace mazewright
