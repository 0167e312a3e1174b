#pragma once

#include "ui/editor/editor.h"

#include <QTabWidget>

namespace mazewright {

/// The tabs. There is always a current editor, whose signals this passes on.
class Workspace : public QTabWidget {
    Q_OBJECT

public:
    /// Each new tab is given to `equip` before anything else sees it.
    explicit Workspace(std::function<void(Editor&)> equip);
    ~Workspace() override;

    [[nodiscard]] Editor& current() const;
    [[nodiscard]] QList<Editor*> editors() const;
    [[nodiscard]] Jobs& jobs() { return jobs_; }
    [[nodiscard]] Preferences& preferences() { return preferences_; }

    /// Opens a tab and goes to it. It takes the place of the welcome maze, if that is untouched.
    Editor& add(Design design, const QString& name = {});
    /// Without asking.
    void remove(Editor& editor);

signals:
    void editorAdded(mazewright::Editor* editor);
    void stateChanged();
    void stepped();
    void hovered();

private:
    void addWelcomeMaze();
    void showTitle(Editor& editor);

    std::function<void(Editor&)> equip_;
    Jobs jobs_;
    Preferences preferences_;
    Editor* welcome_ = nullptr;
    int untitledCount_ = 0;
};

} // namespace mazewright
