#include "core/convert/conversion.h"
#include "core/edit/entrances.h"
#include "core/model/random.h"
#include "core/tiling/tilings.h"
#include "tests/ui/window_fixture.h"
#include "ui/output/mask.h"
#include "ui/output/picture_file.h"
#include "ui/output/render.h"
#include "ui/output/text_mask.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QDropEvent>
#include <QMimeData>
#include <QPainter>
#include <QPainterPath>

namespace mazewright::test {

/// Pictures that come in: as mazes, as shapes, and to be traced.
class PicturesTest : public WindowFixture {
    Q_OBJECT
    static inline const bool added = addSuite<PicturesTest>("pictures");

    static Maze puzzle(int rows, int cols, std::uint64_t seed, double braid = 0)
    {
        Maze made(rows, cols);
        generate(made, {generators()[seed % 5], seed, braid});
        openEntrances(made);
        made.setOrigin({});
        return made;
    }

    static QImage throughJpeg(const QImage& image, int quality)
    {
        QBuffer file;
        image.save(&file, "jpeg", quality);
        return QImage::fromData(file.data());
    }

    static bool readsAs(const QImage& image, const Design& expected)
    {
        const auto reading = readPicture(image);
        return reading && reading->design == expected;
    }

    static QImage blocksOf(const Level& level, int side)
    {
        QImage image(level.numCols(), level.numRows(), QImage::Format_RGB32);
        for (const Cell tile : level.bounds())
            image.setPixel(tile.col, tile.row, level.isFloor(tile) ? 0xFFFFFF : 0);
        return image.scaled(image.size() * side);
    }

    static QImage sketch(std::uint64_t seed)
    {
        Random random(seed);
        const auto shaky = [&random](int line) { return 30 + 40 * line + random.between(-7, 7); };
        QImage image(380, 380, QImage::Format_RGB32);
        image.fill(QColor(225, 215, 200));
        QPainter painter(&image);
        painter.setPen(QPen(Qt::black, 3));
        const Maze drawn = puzzle(8, 8, seed);
        forEachWallWithin(drawn.bounds().grown(1), [&](Wall wall) {
            const Cell from = wall.second();
            if (drawn.hasWall(wall) && !drawn.isOpen(wall))
                painter.drawLine(QLine({shaky(from.col), shaky(from.row)},
                                       {shaky(from.col + static_cast<int>(wall.isHorizontal())),
                                        shaky(from.row + static_cast<int>(!wall.isHorizontal()))}));
        });
        painter.end();
        return image;
    }

private slots:
    static void ourOwnPicturesAreReadBack()
    {
        Random random(0);
        for (int round = 0; round < 150; ++round) {
            const Maze made = puzzle(random.between(3, 24), random.between(3, 24), random.next(),
                                     random.below(4) == 0 ? 0.5 : 0);
            const int roomSize = random.between(8, 40);
            // JPEG greys a thin coloured line until it is like a wall.
            const Answer answer = random.coin() && roomSize >= 20 ? Answer::Shown : Answer::Hidden;
            const RenderOptions options{
                roomSize, answer, {random.between(5, 50) / 100.0, random.below(4) == 0}};
            QImage image = renderImage(made, options);
            const int percent = random.coin() ? 100 : random.between(85, 170);
            image =
                image.scaled(image.size() * percent / 100, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            const int quality = random.between(40, 110);
            const QString what = QString("%1: %2 x %3, %4 px, weight %5, %6%, quality %7")
                                     .arg(round)
                                     .arg(made.numRows())
                                     .arg(made.numCols())
                                     .arg(*options.roomSize)
                                     .arg(options.look.wallWeight)
                                     .arg(percent)
                                     .arg(quality);
            QVERIFY2(readsAs(quality > 100 ? image : throughJpeg(image, quality), made), qPrintable(what));
        }
    }

    static void blocksAreAMazeOnALatticeAndElseALevel()
    {
        const Maze made = puzzle(7, 9, 1);
        Level level = layOut(made, RoomLayout::regular(made.size(), 2), blocks::entry.dialect());
        for (const int side : {1, 2, 3, 10}) {
            QImage image = blocksOf(level, side);
            QVERIFY(readsAs(image, made));
            image.invertPixels();
            QVERIFY(readsAs(image, made));
        }
        for (const Cell tile : Rect::at({3, 3}, {4, 6}))
            level.setTile(tile, level.dialect().floor);
        level.setMarkers({});
        QVERIFY(readsAs(blocksOf(level, 1), level) && readsAs(throughJpeg(blocksOf(level, 12), 70), level));
    }

    static void marginsCaptionsAndAWatermarkAreLeftOut()
    {
        const Maze made = puzzle(10, 12, 2);
        QImage page(500, 460, QImage::Format_RGB32);
        page.fill(QColor(250, 245, 230));
        QPainter painter(&page);
        painter.drawImage(70, 80,
                          renderImage(made, {.look = {.wall = QColor(0, 0, 255), .floor = Qt::transparent}}));
        painter.setFont(QFont(QString(), 22));
        painter.drawRect(10, 5, 480, 445);
        painter.drawText(40, 40, "Maze of the week");
        painter.setFont(QFont(QString(), 70, QFont::Bold));
        painter.setPen(QColor(0, 0, 0, 45));
        painter.drawText(20, 280, "SAMPLE");
        painter.end();
        QVERIFY(readsAs(throughJpeg(page, 75), made));
    }

    static void whatIsNoCleanSquareMazeIsNotGuessedAt()
    {
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            QVERIFY(!readPicture(sketch(seed)));
            QVERIFY(!readPicture(renderImage(puzzle(10, 10, seed), {})
                                     .transformed(QTransform().rotate(4), Qt::SmoothTransformation)));
            for (const TilingKind* kind : tilings().subspan(1)) {
                Design other = blankMaze(*kind, {8, 12});
                generate(editableMaze(other), {.seed = seed});
                QVERIFY(!readPicture(renderImage(other, {})));
            }
        }
        QVERIFY(!readPicture(textMask("Hello", {})));
    }

    void aPictureIsOpenedOrPastedOnceItIsAccepted()
    {
        const Maze made = puzzle(6, 6, 3);
        renderImage(made, {}).save(path("a.png"));
        expect({pressing("Open", "6 × 6 rooms, with its entrances")});
        openFile(path("a.png"));
        QVERIFY(maze() == made && editor().document().file().path.isEmpty() && window().isWindowModified());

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
            settle();
            QVERIFY(maze() == made && tabs().count() == ++opened);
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
        QVERIFY((place.topLeft() - QPointF(1, 0.5)).manhattanLength() < 0.1 &&
                std::abs(place.width() - 13) < 0.1);
        drag({{7, 7}, {9, 7}}, Qt::ShiftModifier);
        QVERIFY(std::abs(editor().underlay()->tilt - 2) < 0.1 && editor().underlay()->place == place);
        keys("W");
        click({3, 2.5});
        QVERIFY(!maze().isOpen({{2, 2}, Direction::East}));
        keys("T");
        choose("trace");
        QVERIFY(!editor().hasUnderlay() && hint().contains("wall"));
    }

    static void aShapeMayBeAColourOrAnOutline()
    {
        QImage picture(100, 100, QImage::Format_ARGB32);
        const auto roomsOf = [&picture](const MaskOptions& options) {
            const QImage shape = shapeIn(picture, options);
            return countRooms(
                *mazeIn(mazeFromMask(shape, square_tiling::entry, {shape.height(), shape.width()})));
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
