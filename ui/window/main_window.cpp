#include "ui/window/main_window.h"

#include "ui/actions/menus.h"
#include "ui/document/collection_document.h"
#include "ui/editor/workspace.h"
#include "ui/features/features.h"
#include "ui/widgets/appearance.h"
#include "ui/window/application.h"
#include "ui/window/docks.h"
#include "ui/window/presentation.h"
#include "ui/window/tool_bars.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

constexpr QLatin1StringView geometryKey("window/geometry");
constexpr QLatin1StringView layoutKey("window/layout");

} // namespace

MainWindow::MainWindow()
    : workspace_(std::make_unique<Workspace>(attachFeatures)),
      commands_(*workspace_),
      files_(*workspace_),
      recovery_(*workspace_)
{
    setAppearance(chosenAppearance());
    setWindowIcon(QIcon(QStringLiteral(":/icons/mazewright.svg")));
    setAcceptDrops(true);
    setCentralWidget(workspace_.get());
    addMenus();
    addToolBars(*this, commands_);
    // Before the panels, which size themselves by their fonts.
    followPresentationMode(*this, *workspace_);
    addPanels(*this, commands_);
    workspace_->offerOnWelcome(
        {commands_.action("new-shape"), commands_.action("new-book"), commands_.action("new")});

    const auto showTitle = [this] {
        const Editor& editor = workspace_->current();
        setWindowTitle(tr("%1[*] — Mazewright").arg(editor.document().name().replace(u"[*]"_s, u"[*][*]"_s)));
        const CollectionDocument* collection = workspace_->collection();
        setWindowModified(editor.hasUnsavedWork() || (collection != nullptr && collection->isModified()));
    };
    connect(workspace_.get(), &Workspace::stateChanged, this, showTitle);
    connect(workspace_.get(), &Workspace::stepped, this, showTitle);

    if (const auto* application = qobject_cast<Application*>(QCoreApplication::instance()))
        connect(application, &Application::fileHandedOver, &files_, &DocumentFiles::open,
                Qt::QueuedConnection);

    const QSettings settings;
    if (!restoreGeometry(settings.value(geometryKey).toByteArray()))
        resize(QSize(1200, 780).boundedTo(screen()->availableSize() - QSize(20, 50)));
    restoreState(settings.value(layoutKey).toByteArray());
    emit workspace_->stateChanged();
    workspace_->current().setFocus();
}

MainWindow::~MainWindow() = default;

void MainWindow::addMenus()
{
    Menus::fillFile(*menuBar()->addMenu(tr("&File")), commands_, files_);
    Menus::fillEdit(*menuBar()->addMenu(tr("&Edit")), commands_);
    Menus::fillTools(*menuBar()->addMenu(tr("&Tools")), commands_);
    Menus::fillMaze(*menuBar()->addMenu(tr("&Maze")), commands_);
    Menus::fillWatch(*menuBar()->addMenu(tr("&Watch")), commands_);
    Menus::fillView(*menuBar()->addMenu(tr("&View")), commands_);
    Menus::fillHelp(*menuBar()->addMenu(tr("&Help")), commands_);
}

void MainWindow::start(const QStringList& paths)
{
    recovery_.offerWhatCrashesLeft();
    for (const QString& path : paths)
        files_.open(path);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(files_.mayCloseAll());
    // The next start is not to be a presentation.
    if (event->isAccepted())
        workspace_->preferences().set(&Choices::isPresenting, false);
    QSettings settings;
    settings.setValue(geometryKey, saveGeometry());
    settings.setValue(layoutKey, saveState());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->hasUrls() || event->mimeData()->hasImage())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    files_.openDropped(*event->mimeData());
    event->acceptProposedAction();
}

} // namespace mazewright
