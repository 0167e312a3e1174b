#pragma once

#include "core/edit/transform.h"
#include "core/io/writing.h"
#include "tests/support/suite.h"
#include "ui/canvas/canvas.h"
#include "ui/editor/workspace.h"
#include "ui/widgets/hint_bar.h"
#include "ui/window/main_window.h"

#include <QTemporaryDir>

namespace mazewright::test {

/// A fresh main window for each test, driven through the window system as a user would.
class WindowFixture : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase();
    void init();
    void cleanup();

protected:
    using Reply = std::function<void(QWidget& dialog)>;

    [[nodiscard]] MainWindow& window() const { return *window_; }
    [[nodiscard]] Workspace& tabs() const { return window_->workspace(); }
    [[nodiscard]] Editor& editor() const { return tabs().current(); }
    [[nodiscard]] const Design& design() const { return editor().document().design(); }
    [[nodiscard]] const Maze& maze() const { return asMaze(design()); }
    [[nodiscard]] const Level& level() const { return asLevel(design()); }
    [[nodiscard]] int undoSteps() const { return editor().document().history().index(); }
    [[nodiscard]] QString hint() const { return editor().hintBar().text(); }
    [[nodiscard]] QString path(const QString& name) const { return folder_->filePath(name); }
    [[nodiscard]] std::string text(std::string_view format = "underscore") const
    {
        return toText(design(), formatNamed(format));
    }

    template <class Widget>
    [[nodiscard]] Widget& part(const char* name) const
    {
        return *window_->findChild<Widget*>(name);
    }

    void show(Design shown);
    void openFile(const QString& file);

    /// In board units.
    [[nodiscard]] QPoint at(QPointF place) const;
    [[nodiscard]] static QPointF room(int row, int col) { return {col + 0.5, row + 0.5}; }
    void hover(QPointF place);
    void pressAt(QPointF place);
    void releaseAt(QPointF place);
    void click(QPointF place) { drag({place}); }
    void drag(const QList<QPointF>& places, Qt::KeyboardModifiers modifiers = {});
    /// `place` is in the widget; by default its middle.
    void clickOn(QWidget& widget, std::optional<QPoint> place = {});
    /// Such as "Ctrl+Z, W".
    void keys(const QString& sequence);
    /// As its menu item would.
    void choose(const char* command);
    /// Until all work has ended.
    void waitForJobs();
    /// What would be offered back if the user logged out now.
    static QList<Design> flushedAutosaves();
    /// The exceptions that have reached the event loop. One that is not taken fails the test.
    QStringList takeEscapedFailures() { return std::exchange(escaped_, {}); }

    /// What to do with the next dialogs. One that is not expected fails the test.
    void expect(const QList<Reply>& answers) { answers_ += answers; }
    void answerOthersWith(Reply answer) { otherAnswer_ = std::move(answer); }
    static Reply pressing(const QString& buttonText, const QString& expectedText = {});
    /// The picture of that command, in the New dialog.
    static Reply picking(const char* command);
    static Reply naming(const QString& file);
    static void press(QWidget& dialog, const QString& buttonText);

private:
    void answerDialogs();

    std::unique_ptr<QTemporaryDir> folder_;
    std::unique_ptr<MainWindow> window_;
    QList<Reply> answers_;
    Reply otherAnswer_;
    QStringList escaped_;
};

} // namespace mazewright::test
