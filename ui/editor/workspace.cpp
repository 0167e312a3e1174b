#include "ui/editor/workspace.h"

#include "ui/document/collection_document.h"
#include "ui/editor/input.h"
#include "ui/system/qt_text.h"
#include "ui/widgets/hint_bar.h"

#include <QAction>
#include <QApplication>
#include <QDir>
#include <QTabBar>

namespace mazewright {

Workspace::Workspace(std::function<void(Editor&)> equip)
    : equip_(std::move(equip)), tabBar_(new QTabBar(this))
{
    followTabBar();
    connect(this, &QStackedWidget::currentChanged, this, [this](int index) {
        tabBar_->setCurrentIndex(index);
        for (const Editor* editor : editors()) {
            if (editor == &current())
                continue;
            editor->input().endStroke();
            if (editor->watch() != nullptr)
                editor->watch()->pause();
        }
        current().setFocus();
        emit stateChanged();
    });
    connect(&jobs_, &Jobs::cancelled, this,
            [this](const QString& label) { current().remark(tr("\"%1\" was cancelled.").arg(label)); });
    addWelcomeMaze();
}

void Workspace::followTabBar()
{
    tabBar_->setDocumentMode(true);
    tabBar_->setDrawBase(false);
    tabBar_->setExpanding(false);
    tabBar_->setTabsClosable(true);
    tabBar_->setMovable(true);
    tabBar_->setAccessibleName(tr("Open documents"));
    connect(tabBar_, &QTabBar::currentChanged, this, &QStackedWidget::setCurrentIndex);
    connect(tabBar_, &QTabBar::tabMoved, this, [this](int from, int to) {
        const QSignalBlocker staysOnOneEditor(this);
        QWidget* moved = widget(from);
        removeWidget(moved);
        insertWidget(to, moved);
        setCurrentIndex(tabBar_->currentIndex());
    });
}

Workspace::~Workspace()
{
    // The editors use the jobs and the preferences, which would go before child widgets do.
    blockSignals(true);
    collection_.reset();
    QObject::disconnect(qApp, nullptr, this, nullptr);
    qDeleteAll(editors());
}

Editor& Workspace::current() const
{
    return *qobject_cast<Editor*>(currentWidget());
}

QList<Editor*> Workspace::editors() const
{
    QList<Editor*> all;
    for (int index = 0; index < count(); ++index)
        all.append(qobject_cast<Editor*>(widget(index)));
    return all;
}

Editor& Workspace::add(Design design, const QString& name)
{
    const bool replacesWelcome =
        welcome_ != nullptr && mayGiveWay(*welcome_) && welcome_->document().file().path.isEmpty();
    untitledCount_ = replacesWelcome ? 0 : untitledCount_;
    // A new document is there to be drawn on.
    preferences_.set(&Choices::tool, tools().front());
    auto* editor = new Editor(std::move(design), jobs_, preferences_);
    equip_(*editor);
    if (!name.isEmpty() || ++untitledCount_ > 1)
        editor->document().setName(name.isEmpty() ? tr("Untitled %1").arg(untitledCount_) : name);

    const auto passOn = [this, editor](void (Editor::*from)(), void (Workspace::*to)()) {
        connect(editor, from, this, [this, editor, to] {
            if (editor == currentWidget())
                emit(this->*to)();
        });
    };
    passOn(&Editor::stateChanged, &Workspace::stateChanged);
    passOn(&Editor::stepped, &Workspace::stepped);
    passOn(&Editor::hovered, &Workspace::hovered);
    connect(&editor->document(), &Document::changed, this, [this] { setCollectionActive(false); });
    connect(editor, &Editor::workChanged, this, [this, editor] { showTitle(*editor); });

    {
        // The bar and the stack differ until both have it.
        const QSignalBlocker quiet(tabBar_);
        tabBar_->addTab({});
    }
    setCurrentIndex(addWidget(editor));
    showTitle(*editor);
    if (replacesWelcome)
        remove(*welcome_);
    welcome_ = nullptr;
    emit editorAdded(editor);
    return *editor;
}

void Workspace::remove(Editor& editor)
{
    if (&editor == welcome_)
        welcome_ = nullptr;
    if (count() == 1)
        addWelcomeMaze();
    {
        const QSignalBlocker quiet(tabBar_);
        tabBar_->removeTab(indexOf(&editor));
    }
    removeWidget(&editor);
    delete &editor;
    emit stateChanged();
}

bool Workspace::mayGiveWay(const Editor& editor)
{
    return editor.isUntouched() && QApplication::activeModalWidget() == nullptr;
}

void Workspace::offerOnWelcome(const QList<QAction*>& actions)
{
    welcomeOffers_ = actions;
    if (welcome_ != nullptr)
        greet();
}

Editor* Workspace::editorOf(const QString& path) const
{
    const QFileInfo wanted(path);
    for (Editor* editor : editors()) {
        if (wanted.exists() && QFileInfo(editor->document().file().path) == wanted)
            return editor;
    }
    return nullptr;
}

OpenFiles Workspace::openMembers() const
{
    OpenFiles open;
    for (const Editor* editor : editors()) {
        const Document& document = editor->document();
        if (const auto member = collection_ && document.isModified()
                                    ? collection_->memberFile(document.file().path)
                                    : std::nullopt)
            open.emplace(*member, document.snapshot());
    }
    return open;
}

void Workspace::setCollection(std::unique_ptr<CollectionDocument> collection)
{
    // The old one lasts until all that showed it have let go.
    std::swap(collection_, collection);
    if (collection_) {
        connect(collection_.get(), &CollectionDocument::stateChanged, this, &Workspace::stateChanged);
        connect(collection_.get(), &CollectionDocument::selectionChanged, this, &Workspace::stateChanged);
    }
    isCollectionActive_ = collection_ != nullptr;
    emit collectionReplaced();
    emit stateChanged();
}

void Workspace::setCollectionActive(bool isActive)
{
    if (std::exchange(isCollectionActive_, isActive) != isActive && collection_)
        emit stateChanged();
}

void Workspace::addWelcomeMaze()
{
    untitledCount_ = 0;
    welcome_ = &add(Maze());
    greet();
}

void Workspace::greet()
{
    QList<HintBar::Button> buttons;
    for (QAction* action : std::as_const(welcomeOffers_))
        buttons.append({action->text().remove(u'&'), [action] { action->trigger(); }});
    welcome_->hintBar().remark(
        tr("Click or drag over walls to draw a maze, or press Watch to see one carved."), buttons);
}

void Workspace::showTitle(Editor& editor)
{
    const Document& document = editor.document();
    const int index = indexOf(&editor);
    const QString name = withoutMnemonic(document.name());
    const QString title = editor.hasUnsavedWork() ? tr("%1*").arg(name) : name;
    if (title != tabBar_->tabText(index))
        tabBar_->setTabText(index, title);
    const QString path = QDir::toNativeSeparators(document.file().path).toHtmlEscaped();
    tabBar_->setTabToolTip(
        index, path.isEmpty() ? path : QStringLiteral("<p style='white-space: pre'>%1</p>").arg(path));
}

} // namespace mazewright
