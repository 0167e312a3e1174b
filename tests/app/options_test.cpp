#include "tests/app/program_fixture.h"

#include <QImage>
#include <QPainter>

namespace mazewright::test {

/// Options of the command line, each by the difference that it makes.
class OptionsTest : public ProgramFixture {
    Q_OBJECT
    static inline const bool added = addSuite<OptionsTest>("options");

    [[nodiscard]] QImage rendered(const QString& options) const
    {
        return cli("render a.maze -o a.png " + options).status == 0 ? QImage(path("a.png")) : QImage();
    }

    /// Of a maze with a room for each pixel of mask.png.
    [[nodiscard]] QJsonObject masked(const QString& options) const
    {
        return cli("generate --mask mask.png " + options + " | mazewright-cli info --json -").json();
    }

    /// A black ring of 10 x 10 round pale grey, on white paper of 20 x 20.
    void drawMask() const
    {
        QImage mask(20, 20, QImage::Format_RGB32);
        mask.fill(Qt::white);
        QPainter painter(&mask);
        painter.fillRect(5, 5, 10, 10, Qt::black);
        painter.fillRect(6, 6, 8, 8, QColor(180, 180, 180));
        painter.end();
        QVERIFY(mask.save(path("mask.png")));
    }

private slots:
    void blackHasNoColour()
    {
        QVERIFY(!rendered("--solution").allGray());
        const QImage black = rendered("--solution --black");
        QVERIFY(!black.isNull());
        QVERIFY(black.allGray());
    }

    void roundedTakesTheCornerOff()
    {
        // Half a room of margin, less half a wall.
        const QPoint corner(31, 31);
        const QString options = "--room-size 100 --wall-weight 0.4";
        QCOMPARE_LT(qGray(rendered(options).pixel(corner)), 60);
        QCOMPARE_GT(qGray(rendered(options + " --rounded").pixel(corner)), 200);
    }

    void aWiderMarginLeavesFinerLines()
    {
        QCOMPARE(cli("generate --rows 40 --cols 40 -o b.maze").status, 0);
        const QString render = "render b.maze -o b.pdf --paper A5 --margin ";
        QCOMPARE(cli(render + "5").err, "");
        QVERIFY(cli(render + "40").err.contains("0.75 pt"));
        QCOMPARE(cli("render b.maze -o b.png --margin 5").status, 2);
    }

    void aMaskIsThresholdedFilledAndCropped()
    {
        drawMask();
        QCOMPARE(masked("")["rooms"], 36);
        QCOMPARE(masked("--threshold 200")["rooms"], 100);
        QCOMPARE(masked("--fill")["rooms"], 100);
        QCOMPARE(masked("")["rows"], 20);
        QCOMPARE(masked("--crop")["rows"], 10);
    }

    void aProgramIsStoppedAtTheTimeLimit()
    {
        const Result run = cli("verify --run --time-limit 1 " + quoted(fixturePath("students/spins.py")));
        QCOMPARE(run.status, 1);
        QVERIFY2(run.out.contains("1 s"), run.out + run.err);
    }
};

} // namespace mazewright::test

#include "options_test.moc"
