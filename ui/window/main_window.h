#pragma once

#include "ui/actions/document_files.h"
#include "ui/editor/commands.h"
#include "ui/window/recovery.h"

#include <QMainWindow>

namespace mazewright {

/// Wires the tabs, the menus and the panels together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Offers what a crash left, then opens the files.
    void start(const QStringList& paths);

    [[nodiscard]] Workspace& workspace() const { return *workspace_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addMenus();

    std::unique_ptr<Workspace> workspace_;
    Commands commands_;
    DocumentFiles files_;
    Recovery recovery_;
};

} // namespace mazewright
