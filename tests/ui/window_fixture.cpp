#include "tests/ui/window_fixture.h"

#include "ui/document/autosave_file.h"
#include "ui/window/application.h"

#include <QAbstractButton>
#include <QDialog>
#include <QDir>
#include <QDirIterator>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QSettings>
#include <QStandardPaths>

namespace mazewright::test {

void WindowFixture::initTestCase()
{
    // The offscreen platform says this of every dialog, which would bury a failure in the log.
    static QtMessageHandler report = nullptr;
    report = qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& place, const QString& text) {
        if (!text.contains("propagateSizeHints"))
            report(type, place, text);
    });
}

void WindowFixture::init()
{
    QSettings().clear();
    folder_ = std::make_unique<QTemporaryDir>();
    // Dialogs offer the current folder, and the monkey accepts whatever is offered.
    QDir::setCurrent(folder_->path());
    window_ = std::make_unique<MainWindow>();
    window_->resize(1200, 700);
    window_->show();
    QVERIFY(QTest::qWaitForWindowActive(window_.get()));
    connect(qobject_cast<Application*>(qApp), &Application::failed, window_.get(),
            [this](const QString& reason) { escaped_ << reason; });
    answerDialogs();
}

void WindowFixture::cleanup()
{
    const qsizetype unanswered = std::exchange(answers_, {}).size();
    window_.reset();
    otherAnswer_ = {};
    QDir::setCurrent(QDir::tempPath());
    QCOMPARE(takeEscapedFailures(), QStringList());
    QCOMPARE(unanswered, 0);
}

void WindowFixture::answerDialogs()
{
    // A new timer each time, since a timer does not fire again while an answer waits in a dialog of its own.
    QTimer::singleShot(5, window_.get(), [this] { answerDialogs(); });
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (dialog == nullptr || dialog->property("answered").toBool())
        return;
    dialog->setProperty("answered", true);
    if (answers_.isEmpty() && otherAnswer_)
        otherAnswer_(*dialog);
    else if (answers_.isEmpty())
        QTest::qFail(qPrintable("Unexpected dialog: " + dialog->windowTitle()), __FILE__, __LINE__);
    else
        answers_.takeFirst()(*dialog);
    if (QTest::currentTestFailed())
        dialog->reject();
}

void WindowFixture::show(Design shown)
{
    tabs().add(std::move(shown));
    waitForJobs();
}

void WindowFixture::openFile(const QString& file)
{
    answers_.prepend(naming(QFileInfo(file).absoluteFilePath()));
    keys("Ctrl+O");
}

QPoint WindowFixture::at(QPointF place) const
{
    const Canvas& canvas = editor().canvas();
    return canvas.viewport()->mapTo(window_.get(), canvas.mapFromScene(place));
}

void WindowFixture::hover(QPointF place)
{
    QTest::mouseMove(window_->windowHandle(), at(place));
}

void WindowFixture::pressAt(QPointF place)
{
    QTest::mousePress(window_->windowHandle(), Qt::LeftButton, {}, at(place));
}

void WindowFixture::releaseAt(QPointF place)
{
    QTest::mouseRelease(window_->windowHandle(), Qt::LeftButton, {}, at(place));
}

void WindowFixture::drag(const QList<QPointF>& places, Qt::KeyboardModifiers modifiers)
{
    QWindow* handle = window_->windowHandle();
    QTest::mousePress(handle, Qt::LeftButton, modifiers, at(places.first()));
    for (const QPointF place : places.mid(1))
        QTest::mouseEvent(QTest::MouseMove, handle, Qt::NoButton, modifiers, at(place));
    QTest::mouseRelease(handle, Qt::LeftButton, modifiers, at(places.last()));
    waitForJobs();
}

void WindowFixture::clickOn(QWidget& widget, std::optional<QPoint> place)
{
    QVERIFY(widget.isVisible());
    QTest::mouseClick(window_->windowHandle(), Qt::LeftButton, {},
                      widget.mapTo(window_.get(), place.value_or(widget.rect().center())));
    waitForJobs();
}

void WindowFixture::keys(const QString& sequence)
{
    for (const QString& key : sequence.split(", ")) {
        window_->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(window_.get()));
        QTest::keySequence(window_->windowHandle(), QKeySequence(key));
        waitForJobs();
    }
}

void WindowFixture::choose(const char* command)
{
    auto& action = part<QAction>(command);
    QVERIFY2(action.isEnabled(), command);
    action.trigger();
    waitForJobs();
}

void WindowFixture::waitForJobs()
{
    constexpr int patience = 60'000;
    QCoreApplication::processEvents();
    QVERIFY(QTest::qWaitFor([this] { return tabs().jobs().isIdle(); }, patience));
    QCoreApplication::processEvents();
}

QList<Design> WindowFixture::flushedAutosaves()
{
    emit qobject_cast<Application*>(qApp)->mayEnd();
    QList<Design> designs;
    for (QDirIterator files(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation),
                            {"*.autosave"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();)
        designs.append(readAutosave(files.next(), {}).design);
    return designs;
}

void WindowFixture::press(QWidget& dialog, const QString& buttonText)
{
    for (QAbstractButton* button : dialog.findChildren<QAbstractButton*>()) {
        if (button->text().remove('&') == buttonText) {
            QTRY_VERIFY(button->isEnabled());
            QTest::mouseClick(button, Qt::LeftButton);
            return;
        }
    }
    QFAIL(qPrintable("No button " + buttonText + " in " + dialog.windowTitle()));
}

WindowFixture::Reply WindowFixture::picking(const char* command)
{
    return [command](const QWidget& dialog) {
        QTest::mouseClick(dialog.findChild<QAbstractButton*>(command), Qt::LeftButton);
    };
}

WindowFixture::Reply WindowFixture::pressing(const QString& buttonText, const QString& expectedText)
{
    return [buttonText, expectedText](QWidget& dialog) {
        QString shown;
        for (const QLabel* label : dialog.findChildren<QLabel*>())
            shown += label->text();
        QVERIFY2(shown.contains(expectedText), qPrintable(shown));
        press(dialog, buttonText);
    };
}

WindowFixture::Reply WindowFixture::naming(const QString& file)
{
    return [file](QWidget& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        QVERIFY2(name != nullptr, qPrintable(dialog.windowTitle()));
        // Typing would do this, but the dialog does not have the focus yet.
        dialog.findChild<QListView*>("listView")->clearSelection();
        name->setText(file);
        QTest::keyClick(name, Qt::Key_Return);
    };
}

} // namespace mazewright::test
