#include "core/tiling/tilings.h"
#include "tests/ui/drawn_mazes.h"
#include "tests/ui/window_fixture.h"
#include "ui/import/mask.h"
#include "ui/output/render.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QMimeData>
#include <QPainter>

namespace mazewright::test {

/// Pictures that come in: as mazes, as shapes, and to be traced.
class PicturesTest : public WindowFixture {
    Q_OBJECT
    static inline const bool added = addSuite<PicturesTest>("pictures");

private slots:
    void aPictureIsOpenedOrPastedOnceItIsAccepted()
    {
        const Maze made = puzzle(6, 6, 3);
        renderImage(made, {}).save(path("a.png"));
        expect({pressing("Open", "6 × 6 rooms, with its entrances")});
        openFile(path("a.png"));
        QVERIFY(maze() == made);
        QVERIFY(editor().document().file().path.isEmpty());
        QVERIFY(window().isWindowModified());

        QApplication::clipboard()->setImage(QImage(path("a.png")));
        expect({pressing("Cancel")});
        keys("Ctrl+V");
        QCOMPARE(tabs().count(), 1);
        QApplication::clipboard()->clear();
    }

    void aPictureOrItsFileIsDropped()
    {
        const Maze made = puzzle(6, 6, 3);
        renderImage(made, {}).save(path("a.png"));
        QMimeData file;
        file.setUrls({QUrl::fromLocalFile(path("a.png"))});
        QMimeData picture;
        picture.setImageData(QImage(path("a.png")));
        for (int opened = 0; const QMimeData* data : {&file, &picture}) {
            expect({pressing("Open")});
            // Newer releases of Qt want a QPointF here, which 6.4 does not take.
            QT_IGNORE_DEPRECATIONS(
                QDragEnterEvent enter(at(room(2, 2)), Qt::CopyAction, data, Qt::LeftButton, {});)
            QDropEvent drop(at(room(2, 2)), Qt::CopyAction, data, Qt::LeftButton, {});
            QCoreApplication::sendEvent(window().windowHandle(), &enter);
            QCoreApplication::sendEvent(window().windowHandle(), &drop);
            waitForJobs();
            QVERIFY(maze() == made);
            QVERIFY(tabs().count() == ++opened);
        }
    }

    void aSketchGoesUnderTheGridToBeTraced()
    {
        sketch(1).save(path("a.jpg"));
        expect({pressing("Trace", "not guessed at")});
        openFile(path("a.jpg"));
        drag({{7, 7}, {8, 7.5}});
        drag({{15.5, 15}, {13.5, 13}});
        const QRectF place = editor().underlay()->place;
        QVERIFY((place.topLeft() - QPointF(1, 0.5)).manhattanLength() < 0.1);
        QVERIFY(std::abs(place.width() - 13) < 0.1);
        drag({{7, 7}, {9, 7}}, Qt::ShiftModifier);
        QVERIFY(std::abs(editor().underlay()->tilt - 2) < 0.1);
        QVERIFY(editor().underlay()->place == place);
        keys("W");
        click({3, 2.5});
        QVERIFY(!maze().isOpen({{2, 2}, Direction::East}));
        keys("T");
        choose("trace");
        QVERIFY(!editor().underlay());
        QVERIFY(hint().contains("wall"));
    }

    void movingThePictureIsAStepOfItsOwn()
    {
        sketch(1).save(path("a.jpg"));
        expect({pressing("Trace")});
        openFile(path("a.jpg"));
        const QRectF laid = editor().underlay()->place;
        keys("W");
        click({3, 2.5});
        const Maze traced = maze();
        editor().document().setModified(false);
        keys("T");
        drag({{7, 7}, {8, 7.5}});
        const QRectF moved = editor().underlay()->place;
        drag({{7, 7}, {9, 7}}, Qt::ShiftModifier);
        choose("trace");
        QVERIFY(!editor().underlay());
        QVERIFY(!window().isWindowModified());

        keys("Ctrl+Z");
        QVERIFY(editor().underlay().has_value());
        QVERIFY(editor().underlay()->tilt > 1);
        keys("Ctrl+Z");
        QVERIFY(editor().underlay()->tilt == 0);
        QVERIFY(editor().underlay()->place == moved);
        keys("Ctrl+Z");
        QVERIFY(editor().underlay()->place == laid);
        QVERIFY(maze() == traced);
        QVERIFY(!window().isWindowModified());
        editor().document().redo();
        QCOMPARE(editor().underlay()->place, moved);
        keys("Ctrl+Z");
        keys("Ctrl+Z");
        QVERIFY(maze() != traced);
        QVERIFY(window().isWindowModified());
    }

    static void aShapeMayBeAColourOrAnOutline()
    {
        QImage picture(100, 100, QImage::Format_ARGB32);
        const auto roomsOf = [&picture](const MaskOptions& options) {
            const QImage shape = shapeIn(picture, options);
            return countRooms(
                asMaze(mazeFromMask(shape, square_tiling::entry, {shape.height(), shape.width()})));
        };
        for (const QColor colour : {Qt::yellow, Qt::white, Qt::black}) {
            picture.fill(Qt::transparent);
            QPainter(&picture).fillRect(10, 20, 30, 40, colour);
            QCOMPARE(roomsOf({}), 30 * 40);
            QCOMPARE(shapeIn(picture, {.crops = true}).size(), QSize(30, 40));
        }
        picture.fill(Qt::white);
        QPainter(&picture).fillRect(10, 20, 30, 40, QColor(180, 180, 180));
        QPainter(&picture).fillRect(11, 21, 28, 38, Qt::white);
        QVERIFY_THROWS_EXCEPTION(Error, roomsOf({}));
        QCOMPARE(roomsOf({.threshold = 200, .fills = true}), 30 * 40);
    }
};

} // namespace mazewright::test

#include "pictures_test.moc"
