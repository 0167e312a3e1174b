#include "tests/app/program_fixture.h"

#include <QRegularExpression>

#include <cmath>

namespace mazewright::test {

/// What reaches a printer or a cutter, measured in the files themselves.
class PaperTest : public ProgramFixture {
    Q_OBJECT
    static inline const bool added = addSuite<PaperTest>("paper");

    struct Ink {
        double finestLine = 1000; ///< In points.
        QList<double> textScales; ///< One for each run of text.
        bool isNeutral = true;
    };

    [[nodiscard]] QString textOf(const QString& file) const
    {
        return QString::fromLatin1(QByteArray::fromStdString(contentOf(path(file))));
    }

    /// Follows the few of PDF's operators that bear on it.
    static void measure(const QByteArray& page, Ink& ink)
    {
        struct State {
            double scale = 1;
            double width = 1;
        };
        QList<State> states{{}};
        const QByteArrayList words = page.simplified().split(' ');
        for (qsizetype at = 0; at < words.size(); ++at) {
            const auto before = [&](int count) { return words[at - count].toDouble(); };
            const QByteArray& word = words[at];
            if (word == "q")
                states.append(State(states.last()));
            else if (word == "Q")
                states.removeLast();
            else if (word == "cm")
                states.last().scale *= std::hypot(before(6), before(5));
            else if (word == "w")
                states.last().width = before(1);
            else if (word == "S" || word == "B" || word == "B*")
                ink.finestLine = std::min(ink.finestLine, states.last().width * states.last().scale);
            else if (word == "Tf")
                ink.textScales << states.last().scale;
            else if (word.toLower() == "scn")
                ink.isNeutral = ink.isNeutral && before(1) == before(2) && before(2) == before(3);
        }
    }

    [[nodiscard]] Ink inkOf(const QString& file) const
    {
        static const QRegularExpression streams(">>\nstream\n(.*?)\nendstream",
                                                QRegularExpression::DotMatchesEverythingOption);
        Ink ink;
        const QString pdf = textOf(file);
        for (const auto& stream : streams.globalMatch(pdf)) {
            if (!stream.captured(1).startsWith("x\u009C"))
                continue;
            // qUncompress() wants a guess at the size first.
            const QByteArray page = qUncompress(QByteArray("\0\1\0\0", 4) + stream.captured(1).toLatin1());
            if (page.startsWith("/GSa gs"))
                measure(page, ink);
        }
        return ink;
    }

private slots:
    void paperIsNamedOrMeasured()
    {
        const QList<std::pair<QString, QString>> points{
            {"6x9in", "432 648"},     {"6 in × 9 IN", "432 648"}, {"8.5x11 inches", "612 792"},
            {"152x229mm", "431 649"}, {"152x229", "431 649"},     {"15x20cm", "425 567"},
            {"a1", "1684 2384"},      {"B5", "499 709"},          {"Tabloid", "792 1224"}};
        for (const auto& [paper, size] : points) {
            QCOMPARE(cli("book a.maze -o b.pdf --paper " + quoted(paper)).err, "");
            QVERIFY2(textOf("b.pdf").remove(".000000").contains("/MediaBox [0 0 " + size + ']'),
                     qPrintable(paper));
        }
        for (const char* paper : {"6x9", "A9", "1x9in", "99x99in", "150mmx9in", "6x9ft", "..x..in"})
            QVERIFY2(cli(QString("render a.maze -o a.pdf --paper ") + paper).err.contains("no paper size"),
                     paper);
    }

    void booksAndSheetsHaveNoFineLineAndNoTint()
    {
        QCOMPARE(cli("generate --rows 50 --cols 40 --seed 1 -o b.maze").status, 0);
        for (const char* command : {"book b.maze --count 4 --grid mixed --seed 1 --paper A5",
                                    "trace --sheet --seed 1", "trace --sheet --seed 1 --rows 1 --cols 25",
                                    "render b.maze --black --solution --paper A5 --margin 5"}) {
            QCOMPARE(cli(command + QString(" -o b.pdf")).err, "");
            const Ink ink = inkOf("b.pdf");
            QVERIFY2(ink.finestLine >= 0.75 && ink.finestLine < 0.8 && ink.isNeutral, command);
        }
    }

    void aFineLineIsWarnedOfWithItsWidth()
    {
        static const QRegularExpression width("only 0[.,](\\d\\d) pt");
        QCOMPARE(cli("generate --rows 100 --cols 100 --seed 1 -o b.maze").status, 0);
        for (const char* command : {"book b.maze --paper A5",
                                    "render b.maze --paper A4 --answer-page --title A", "convert b.maze"}) {
            const QString said = cli(command + QString(" -o b.pdf")).err;
            const double points = width.match(said).captured(1).toDouble() / 100;
            QVERIFY2(std::abs(points - inkOf("b.pdf").finestLine) < 0.015, qPrintable(said));
        }
        QVERIFY(cli("render b.maze --paper A4 -o b.pdf").err.contains("(16% of a room)"));
        QCOMPARE(cli("render b.maze --paper A4 --wall-weight 0.16 -o b.pdf").err, "");
        QCOMPARE_GE(inkOf("b.pdf").finestLine, 0.75);

        QVERIFY(cli("render a.maze --dpi 300 -o a.png").err.contains("48 pt"));
        QVERIFY(cli("render a.maze --width 10 -o a.svg").err.contains("55 pt"));
        QCOMPARE(cli("render a.maze --width 10 --outlines -o a.svg").err +
                     cli("render a.maze --dpi 96 -o a.png").err,
                 "");
    }

    void aLongTitleWraps()
    {
        const QString words =
            "A very long title for a maze that goes on and on for all of its eighty letters";
        for (const char* command : {"render a.maze", "book a.maze"}) {
            const auto largestWith = [&](const QString& title) {
                const Result result = cli(command + QString(" --paper A5 -o a.pdf --title ") + quoted(title));
                const QList<double> scales = inkOf("a.pdf").textScales;
                return result.status == 0 && !scales.isEmpty() ? scales.first() : 0;
            };
            // On one line it would be about a fifth as large on a book, and two fifths on a page.
            QCOMPARE_GT(largestWith(words), 0.55 * largestWith("Short"));
            QCOMPARE_GT(largestWith(QString(300, 'W')), 0);
        }
    }

    void wallsThatCloseTheDoorsAreWarnedOf()
    {
        for (const QString grid : {"square", "hex", "triangle", "round"}) {
            const QString command =
                "generate --rows 3 --grid " + grid + " | mazewright-cli render - --outlines -o a.svg";
            QCOMPARE(cli(command + " --wall-weight 0.57").err, "");
            QCOMPARE(cli(command + " --wall-weight 0.6").err.contains("close the doors"), grid == "hex");
        }
    }

    void aCutIsAClosedHairlineAtAnySize()
    {
        static const QRegularExpression inMillimetres(
            R"re(width="([\d.]+)mm" height="([\d.]+)mm" viewBox="0 0 \1 \2")re");
        for (const char* size : {"", "--width 5", "--width 5000", "--room-size 1000"}) {
            QCOMPARE(cli(QString("render a.maze --outlines --entrances -o a.svg ") + size).status, 0);
            const QString svg = textOf("a.svg");
            QVERIFY(svg.contains(inMillimetres));
            QVERIFY(!svg.contains("transform"));
            for (const char* inEachPiece : {"<path ", "stroke-width=\"0.025\"", " Z\""})
                QCOMPARE(svg.count(inEachPiece), 2);
        }
    }
};

} // namespace mazewright::test

#include "paper_test.moc"
