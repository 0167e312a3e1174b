#include "tests/app/program_fixture.h"

#include <QImage>
#include <QJsonArray>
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

    void bridgesAreListedLinkedAndTheirLossTold()
    {
        QCOMPARE(cli("generate --rows 3 --cols 3 --bridges 0.1 --seed 1 -o b.maze").err, "");
        const QJsonObject facts = cli("info b.maze --json").json();
        QCOMPARE(facts["rooms"], 9);
        QCOMPARE(facts["loops"], 0);
        const QJsonArray bridge = facts["bridges"][0].toArray();
        QCOMPARE(bridge[0], 1);
        const bool isUpright = bridge[2] == "north-south";
        const QByteArray links = cli("graph b.maze --json").out;
        QCOMPARE(links.contains("[[1,0],[1,2]]"), isUpright);
        QCOMPARE(links.contains("[[0,1],[2,1]]"), !isUpright);
        QVERIFY(cli("generate --bridges 0.1 --format blocks").err.contains("bridges"));
        for (const char* refused : {"render b.maze -o b.stl", "render b.maze -o b.svg --outlines",
                                    "solve b.maze --start 1,1", "generate --grid hex --bridges 0.1"}) {
            const Result result = cli(refused);
            QCOMPARE(result.status, 2);
            QVERIFY2(result.err.contains("bridge"), refused);
        }
    }

    void corridorsHaveGapsBetweenThem() { QVERIFY(rendered("--corridors") != rendered("")); }

    void anImageIsRevealedAtItsOwnSize()
    {
        drawMask();
        QCOMPARE(cli("generate --reveal mask.png --fill --seed 1 -o b.maze").err, "");
        QCOMPARE(cli("info b.maze --json").json()["rooms"], 400);
        QVERIFY(cli("solve b.maze --json").json()["length"].toInt() > 85);
        QCOMPARE(cli("generate --reveal-text Hi -o b.maze").status, 0);
        QVERIFY(cli("generate --reveal mask.png --rows 2000").err.contains("500"));
    }

    void aSmoothShapeIsSavedWithItsOutline()
    {
        QCOMPARE(cli("generate --shape butterfly --smooth --grid hex --seed 1 -o b.maze").err, "");
        QVERIFY(contentOf(path("b.maze")).find("outline: ") != std::string::npos);
        QCOMPARE(cli("convert b.maze").out.toStdString(), contentOf(path("b.maze")));
        QCOMPARE(cli("check b.maze --strict").status, 0);
        QVERIFY(cli("generate --smooth").err.contains("--shape"));
        QVERIFY(cli("generate --shape unicorn").err.contains("butterfly"));
        QCOMPARE(cli("generate --text \" \"").status, 2);
    }

    void aProgramIsStoppedAtTheTimeLimit()
    {
        // One that spins may be caught sooner, by the lines that it runs.
        writeFile(path("waits.py"), "import threading\nthreading.Event().wait()\n");
        const Result run = cli("verify --run --time-limit 1 waits.py");
        QCOMPARE(run.status, 1);
        QVERIFY2(run.out.contains("1 s"), run.out + run.err);
    }
};

} // namespace mazewright::test

#include "options_test.moc"
