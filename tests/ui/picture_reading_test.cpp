#include "core/convert/conversion.h"
#include "core/io/format.h"
#include "core/tiling/tilings.h"
#include "tests/support/suite.h"
#include "tests/ui/drawn_mazes.h"
#include "ui/import/picture_file.h"
#include "ui/import/text_mask.h"
#include "ui/output/render.h"
#include "ui/system/qt_text.h"

#include <QBuffer>
#include <QTemporaryDir>

namespace mazewright::test {

/// From pixels to a maze: the right one, or none.
class PictureReadingTest : public QObject {
    Q_OBJECT
    static inline const bool added = addSuite<PictureReadingTest>("picture_reading");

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

    static QImage tilted(const QImage& image, double degrees)
    {
        const QImage turned = image.transformed(QTransform().rotate(degrees), Qt::SmoothTransformation);
        QImage scan(turned.size(), QImage::Format_RGB32);
        scan.fill(Qt::white);
        QPainter(&scan).drawImage(0, 0, turned);
        return scan;
    }

    /// With some of a desktop, a window's border, its title bar, a button, a caption and a bar.
    static QImage surrounded(const QImage& image, Random& random)
    {
        const int left = random.between(10, 120);
        const int top = random.between(30, 70);
        const QRect place({left, top}, image.size());
        QImage page(image.size() + QSize(left + random.between(4, 60), top + 60), QImage::Format_RGB32);
        page.fill(std::array{0xFFFFFFU, 0xEEEEEEU, 0x303030U, 0x3060A0U}[random.below(4)]);
        QPainter painter(&page);
        painter.drawImage(place, image);
        if (random.coin())
            painter.drawRect(page.rect().adjusted(0, 0, -1, -1));
        if (random.coin())
            painter.fillRect(0, 0, page.width(), 22, QColor(40, 40, 60));
        if (random.coin())
            painter.drawRect(3, top, left - 8, 20);
        if (random.coin())
            painter.drawText(left, top - 4, "Maze solver 1.0");
        const int inset = random.between(-8, 30);
        if (random.coin())
            painter.fillRect(
                QRect(left + inset, place.bottom() + 4, image.width() - 2 * inset, random.between(3, 50)),
                Qt::black);
        painter.end();
        return page;
    }

    /// Of 120 of our own pictures, changed so, none may be misread. Returns the percentage that are read.
    static int percentRead(std::uint64_t seed, const std::function<QImage(const QImage&, Random&)>& change)
    {
        constexpr int rounds = 120;
        Random random(seed);
        int right = 0;
        for (int round = 0; round < rounds; ++round) {
            const int rows = random.between(3, 14);
            const int cols = random.between(4, 14);
            const Maze made = puzzle(rows, cols, random.next(), round % 4 == 0 ? 0.5 : 0);
            const RenderOptions options{
                random.between(10, 32), Answer::Hidden, {random.between(5, 40) / 100.0, round % 5 == 0}};
            const QImage image = change(renderImage(made, options), random);
            const auto reading = readPicture(round % 3 == 0 ? throughJpeg(image, 70) : image);
            if (reading && reading->design != Design(made))
                QTest::qFail(qPrintable(QString("picture %1 is misread").arg(round)), __FILE__, __LINE__);
            right += static_cast<int>(reading.has_value());
        }
        return 100 * right / rounds;
    }

    /// Tiles of 20 pixels, each with a line along its top and its left.
    static QImage ruled(const Level& level, QColor wall, QColor line, int width)
    {
        constexpr int side = 20;
        QImage image(level.numCols() * side + width, level.numRows() * side + width, QImage::Format_RGB32);
        image.fill(line);
        QPainter painter(&image);
        const auto fill = [&](Cell tile, QColor colour) {
            painter.fillRect(tile.col * side + width, tile.row * side + width, side - width, side - width,
                             colour);
        };
        for (const Cell tile : level.bounds())
            fill(tile, level.isFloor(tile) ? Qt::white : wall);
        fill(level.markers().start.value(), QColor(0, 200, 0));
        fill(level.markers().goals.front(), Qt::red);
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
        QVERIFY(readsAs(blocksOf(level, 1), level));
        QVERIFY(readsAs(throughJpeg(blocksOf(level, 12), 70), level));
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
            for (const TilingKind* kind : tilings().subspan(1)) {
                Design other = blankMaze(*kind, {8, 12});
                generate(asMaze(other), {.seed = seed});
                QVERIFY(!readPicture(renderImage(other, {})));
            }
        }
        QVERIFY(!readPicture(textMask("Hello", {})));
    }

    static void aTiltedScanIsStraightened()
    {
        QCOMPARE_GE(
            percentRead(1, [](const QImage& image,
                              Random& random) { return tilted(image, random.between(-80, 80) / 10.0); }),
            90);
    }

    static void whatLiesRoundAMazeIsLeftOut() { QCOMPARE_GE(percentRead(2, surrounded), 90); }

    static void soIsWhatLiesRoundATiltedOne()
    {
        QCOMPARE_GE(percentRead(3,
                                [](const QImage& image, Random& random) {
                                    const QImage page = surrounded(image, random);
                                    return tilted(page, random.between(-40, 40) / 10.0);
                                }),
                    90);
    }

    static void aFileThatIsCutOffIsRefused()
    {
        const QTemporaryDir folder;
        Random random(4);
        for (int round = 0; round < 100; ++round) {
            const QString kind = std::array{"png", "jpg", "bmp", "svg"}[static_cast<std::size_t>(round % 4)];
            const QString path = folder.filePath(QString("%1.%2").arg(round).arg(kind));
            const Maze made = puzzle(3 + round % 7, 4 + round % 3, random.next());
            if (kind == "svg")
                renderFile(toPath(path), made, {});
            else
                QVERIFY(renderImage(made, {}).save(path));
            QVERIFY2(round >= 8 || readsAs(loadPicture(toPath(path)), made), qPrintable(path));
            QFile file(path);
            QVERIFY(file.resize(file.size() * random.between(5, 95) / 100));
            QVERIFY_THROWS_EXCEPTION(Error, loadPicture(toPath(path)));
        }
        const std::string gif = contentOf(fixturePath("pictures/whole.gif"));
        const QString path = folder.filePath("a.gif");
        for (std::size_t length = 0; length + 1 < gif.size(); length += 13) {
            writeFile(path, gif.substr(0, length));
            QVERIFY_THROWS_EXCEPTION(Error, loadPicture(toPath(path)));
        }
    }

    static void linesBetweenTilesAreNoWalls()
    {
        Random random(5);
        for (int round = 0; round < 36; ++round) {
            Level level({8 + round % 5, 9 + round % 7}, blocks::entry.dialect());
            for (const Cell tile : level.bounds()) {
                const bool isFence = round % 2 == 0 && !level.bounds().grown(-1).contains(tile);
                level.setTile(tile,
                              random.below(5) == 0 || isFence ? level.dialect().wall : level.dialect().floor);
            }
            level.setTile({5, 6}, level.dialect().floor);
            level.setTile({1, 2}, level.dialect().floor);
            level.setMarkers({.start = Cell{5, 6}, .goals = {{1, 2}}});
            const QColor line = std::array{0x000000U, 0x808080U, 0xC8C8C8U}[random.below(3)];
            const QColor wall = std::array{0x000000U, 0x404040U, 0x2030C0U}[random.below(3)];
            const QImage image = ruled(level, wall, line, 1 + round % 3);
            QVERIFY2(readsAs(image, level), qPrintable(QString::number(round)));
        }
    }

    static void neitherAMarginNorADarkPageIsPartOfTheMaze()
    {
        for (std::uint64_t seed = 0; seed < 5; ++seed) {
            Maze made(6, 8);
            generate(made, {.seed = seed});
            made.setOrigin({});
            made.setMarkers({});
            QImage image =
                blocksOf(layOut(made, RoomLayout::regular(made.size(), 2), blocks::entry.dialect()), 6);
            // A copy is black where it is larger than the original.
            QVERIFY(readsAs(image.copy(image.rect().adjusted(-40, -25, 33, 50)), made));
            image.invertPixels();
            QVERIFY(readsAs(image.copy(image.rect().adjusted(-6, -6, 6, 6)), made));
        }
    }

    static void aWallUnderABadgeIsNotGuessedAt()
    {
        // In rooms this small, badges are wider than the rooms.
        for (int roomSize = 6; roomSize <= 16; ++roomSize) {
            Maze made(5, 6);
            generate(made, {.seed = static_cast<std::uint64_t>(roomSize)});
            made.setOrigin({});
            const auto reading = readPicture(renderImage(made, {roomSize}));
            QVERIFY2(!reading || reading->design == Design(made), qPrintable(QString::number(roomSize)));
        }
    }

    static void ourBadgesAndArrowsAreTheEnds()
    {
        Maze made = puzzle(7, 9, 1);
        made.setMarkers({.start = made.markers().goals.front(), .goals = {made.markers().start.value()}});
        QVERIFY(readsAs(renderImage(made, {}), made));
        made.setMarkers({.start = Cell{4, 5}, .goals = {{2, 1}}});
        QVERIFY(readsAs(renderImage(made, {}), made));
        QVERIFY(readsAs(throughJpeg(tilted(renderImage(made, {.answer = Answer::Shown}), 3), 70), made));
    }
};

} // namespace mazewright::test

#include "picture_reading_test.moc"
