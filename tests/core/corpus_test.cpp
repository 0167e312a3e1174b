#include "core/game/game_checks.h"
#include "core/level/wall_art.h"
#include "tests/core/arbitrary.h"

#include <mazewright/node_graph.h>

#include <QDir>

#include <sstream>

namespace mazewright::test {

class CorpusTest : public QObject {
    Q_OBJECT
    static inline const bool added = addSuite<CorpusTest>("corpus");

    using Row = QMap<QString, QString>;

    QDir folder_{qEnvironmentVariable("MAZEWRIGHT_CORPUS")};

    [[nodiscard]] Reading read(const QString& file, const QString& options = {}) const
    {
        return readDesignFile(folder_.filePath(file).toStdString(),
                              {.wallSymbols = options.section(' ', 1).toStdString()});
    }

    static QString placesOf(const std::vector<Cell>& cells)
    {
        QStringList places;
        for (const Cell cell : cells)
            places << QString("%1,%2").arg(cell.row).arg(cell.col);
        return places.join(' ');
    }

    static Row measure(const Design& design)
    {
        const Board& board = boardOf(design);
        const Analysis analysis = analyse(design);
        const auto strays =
            std::count_if(analysis.problems.begin(), analysis.problems.end(), [](const Problem& problem) {
                return problem.code == "stray-pellet" && problem.severity == Severity::Error;
            });
        Row row{{"rows", QString::number(board.numRows())},
                {"cols", QString::number(board.numCols())},
                {"passages", QString::number(analysis.survey.passages)},
                {"floor", QString::number(analysis.survey.places)},
                {"stray", QString::number(strays)},
                {"goal", placesOf(board.markers().goals)},
                {"shortest", QString::number(analysis.solution.length().value_or(-1))}};
        if (const auto start = board.markers().start)
            row["start"] = placesOf({*start});
        if (const auto* level = std::get_if<Level>(&design)) {
            const NodeGraph graph(*level);
            row["nodes"] = QString::number(graph.nodes().size());
            row["links"] = QString::number(graph.countLinks());
        }
        return row;
    }

private slots:
    static void initTestCase()
    {
        if (qEnvironmentVariableIsEmpty("MAZEWRIGHT_CORPUS"))
            QSKIP("Set MAZEWRIGHT_CORPUS to a folder of real files with an EXPECTED.tsv.");
    }

    void readsAsExpected_data()
    {
        QTest::addColumn<Row>("expected");
        QStringList lines = QString::fromStdString(contentOf(folder_.filePath("EXPECTED.tsv")))
                                .split('\n', Qt::SkipEmptyParts);
        const QStringList names = lines.takeFirst().split('\t');
        for (const QString& line : lines) {
            Row row;
            for (int column = 0; column < names.size(); ++column)
                row[names[column]] = line.section('\t', column, column);
            QTest::newRow(qPrintable(row["file"])) << row;
        }
    }

    void readsAsExpected()
    {
        QFETCH(Row, expected);
        const QString file = expected.take("file");
        const QString options = expected.take("options");
        expected.remove("note");
        if (!options.isEmpty())
            QVERIFY_THROWS_EXCEPTION(ReadError, static_cast<void>(read(file)));
        const Reading reading = read(file, options);
        const Row found = measure(reading.design);
        for (const auto& [name, value] : expected.asKeyValueRange()) {
            if (!value.isEmpty())
                QCOMPARE(name + ' ' + found[name], name + ' ' + value);
        }
        if (reading.format->isForMazes())
            return;
        const DesignWriter writer(reading.design, *reading.format);
        for (const OutputFile& output : writer.files(folder_.filePath(file).toStdString())) {
            std::ostringstream bytes;
            output.write(bytes);
            QVERIFY(bytes.str() == contentOf(output.path.c_str()));
        }
    }

    void theArtRuleGivesTheStockLevel()
    {
        const Level level = std::get<Level>(read("pacman/stock1.txt").design);
        const WallArt art(level);
        int pictures = 0;
        int matches = 0;
        for (const Cell cell : level.bounds()) {
            pictures += static_cast<int>(level.tile(cell).isDigit());
            matches += static_cast<int>(art.pictureAt(cell) == level.tile(cell));
        }
        QCOMPARE(pictures, 478);
        QCOMPARE(matches, 478);
    }

    void theGameCheckPassesTheStockLevels()
    {
        const auto hasGameErrors = [this](const char* file) {
            const Design design = read(file).design;
            return hasErrors(analyse(design, rulesFor(design, Use::FinishedGame)).problems);
        };
        QVERIFY(!hasGameErrors("pacman/stock1.txt"));
        QVERIFY(!hasGameErrors("pacman/stock2.txt"));
        QVERIFY(hasGameErrors("pacman/stale-rotation.txt"));
    }
};

} // namespace mazewright::test

#include "corpus_test.moc"
