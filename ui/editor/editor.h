#pragma once

#include "ui/document/analyst.h"
#include "ui/document/watch.h"
#include "ui/editor/attachment.h"
#include "ui/tools/tool.h"

#include <QWidget>

namespace mazewright {

class BoardScene;
class Canvas;
class HintBar;
class Input;

/// One tab: a document, its canvas, and the run that is being watched on it. Whatever else a feature keeps
/// for a tab is an Attachment.
class Editor final : public QWidget, public ToolContext {
    Q_OBJECT

public:
    /// Changes a copy of the design, on another thread. Returns a remark for the user, if it has one.
    using Operation = DesignChange<QString, Progress>;

    Editor(Design design, Jobs& jobs, Preferences& preferences);
    ~Editor() override;

    // Its parts.

    [[nodiscard]] Document& document() override { return document_; }
    [[nodiscard]] const Document& document() const { return document_; }
    [[nodiscard]] Analyst& analyst() const { return *analyst_; }
    [[nodiscard]] Canvas& canvas() const { return *canvas_; }
    [[nodiscard]] Input& input() const { return *input_; }
    [[nodiscard]] HintBar& hintBar() const { return *hintBar_; }
    [[nodiscard]] Jobs& jobs() const override { return jobs_; }
    [[nodiscard]] Preferences& preferences() const override { return preferences_; }

    /// This tab's one attachment of that kind.
    template <class Kind>
    Kind& attached() const
    {
        for (const auto& attachment : attachments_) {
            if (auto* found = dynamic_cast<Kind*>(attachment.get()))
                return *found;
        }
        throw std::logic_error("nothing of that kind is attached");
    }
    [[nodiscard]] const std::vector<std::unique_ptr<Attachment>>& attachments() const { return attachments_; }
    void attach(std::unique_ptr<Attachment> attachment) { attachments_.push_back(std::move(attachment)); }

    // How it is shown and drawn on.

    [[nodiscard]] const Theme& theme() const override;
    [[nodiscard]] Mirror mirror() const override { return mirror_.on(document_.tiling()); }
    /// Throws Error for a mirror that the grid lacks.
    void setMirror(Mirror mirror);
    [[nodiscard]] LevelView levelView() const { return levelView_; }
    void setLevelView(LevelView view);
    /// A cell that a panel points at.
    [[nodiscard]] std::optional<Cell> spotlight() const { return spotlight_; }
    void setSpotlight(std::optional<Cell> cell);
    [[nodiscard]] const std::optional<Underlay>& underlay() const { return underlay_; }
    [[nodiscard]] std::optional<Underlay>& underlay() override { return underlay_; }

    void remark(const QString& text) override;
    void reveal(Cell cell) override;
    void refresh(std::optional<Rect> cells = {}) override;
    /// Brings the hint, the canvas, the menus and the panels up to date.
    void announce();

    // Changing the document.

    /// Ends what the user's hands are in the middle of, as the screen has it: a stroke is kept, the selection
    /// is put down, and half a portal is dropped. Every command does this first, unless it says otherwise.
    void commitGesture();
    /// Runs `operation` and makes its result one undo step, unless the document has changed meanwhile.
    void apply(const QString& name, Operation operation, std::function<void()> then = {});
    /// The same for the selection, or else the whole, with nothing to remark.
    void applyToArea(const QString& name, const DesignChange<void, Rect, Progress>& change);
    void changeFloating(const QString& name, const std::function<void(Floating&)>& change) override;
    void setFloating(const QString& name, const Floating& block);
    /// Work on this editor's behalf, whose failure is told in the hint bar.
    [[nodiscard]] Jobs::Spec job(const QString& label, Jobs::Kind kind = Jobs::Kind::Task);
    /// Whether the document is still at `revision`. If not, says that the result of `name` was dropped.
    bool isStillAt(quint64 revision, const QString& name);

    // A watched run, which the canvas shows and the document does not have.

    /// Null unless a run is being watched.
    [[nodiscard]] Watch* watch() const { return watch_.get(); }
    /// With null, ends the watch and leaves the document as it is.
    void setWatch(std::unique_ptr<Watch> watch);
    /// What the canvas shows.
    [[nodiscard]] std::shared_ptr<const Design> shown() const;
    /// Makes that the document, as an undo step. A run goes on.
    void keepShown();
    /// Whether the user has carved by choosing steps, and the document does not have that yet.
    [[nodiscard]] bool hasUnkeptChoices() const;
    /// Goes on to the user's last choice. A run that chance steers is only a preview, and ends.
    void showAllWork();
    [[nodiscard]] bool hasUnsavedWork() const { return document_.isModified() || hasUnkeptChoices(); }
    /// Whether nothing has been done in it, or is being done, so that nothing would be lost with it.
    [[nodiscard]] bool isUntouched() const;

signals:
    /// Anything that a menu or a panel might show.
    void stateChanged();
    /// A watch has begun or ended.
    void watchChanged();
    void stepped();
    void hovered();
    /// What closing the tab would lose may have changed.
    void workChanged();

protected:
    void changeEvent(QEvent* event) override;

private:
    void followDocument(std::optional<Rect> area);
    void followPreferences();

    Jobs& jobs_;
    Preferences& preferences_;
    Document document_;
    std::unique_ptr<Analyst> analyst_;
    std::unique_ptr<Input> input_;
    std::unique_ptr<BoardScene> scene_;
    std::unique_ptr<Watch> watch_;
    std::vector<std::unique_ptr<Attachment>> attachments_;
    HintBar* hintBar_;
    Canvas* canvas_;

    Mirror mirror_;
    LevelView levelView_;
    std::optional<Cell> spotlight_;
    std::optional<Underlay> underlay_;
    bool isKeepingShown_ = false;
};

} // namespace mazewright
