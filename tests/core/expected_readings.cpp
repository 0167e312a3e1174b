#include "tests/core/expected_readings.h"

#include "core/check/analysis.h"
#include "core/level/painting.h"
#include "tests/core/arbitrary.h"

#include <mazewright/node_graph.h>

#include <sstream>

namespace mazewright::test {
namespace {

using Row = QMap<QString, QString>;

QString placesOf(const std::vector<Cell>& cells)
{
    QStringList places;
    for (const Cell cell : cells)
        places << QString("%1,%2").arg(cell.row).arg(cell.col);
    return places.join(' ');
}

Row measure(const Design& design)
{
    const Board& board = boardOf(design);
    const Analysis analysis = analyse(design);
    const Network network(design);
    const auto strays = std::ranges::count_if(board.bounds(), [&](Cell cell) {
        return pacmanLevelIn(design) != nullptr && hasPellet(asLevel(design), cell) && !network.exists(cell);
    });
    Row row{{"rows", QString::number(board.numRows())},
            {"cols", QString::number(board.numCols())},
            {"passages", QString::number(analysis.survey.passages)},
            {"floor", QString::number(analysis.survey.places)},
            {"stray", strays > 0 && !hasErrors(analysis.problems) ? "unreported" : QString::number(strays)},
            {"goal", placesOf(analysis.route.assumed ? board.markers().goals : analysis.route.goals)},
            {"shortest", QString::number(analysis.solution.length().value_or(-1))}};
    if (const auto start = analysis.route.assumed ? board.markers().start : analysis.route.start)
        row["start"] = placesOf({*start});
    if (const Level* level = levelIn(design)) {
        const NodeGraph graph(*level);
        row["nodes"] = QString::number(graph.nodes().size());
        row["links"] = QString::number(graph.countLinks());
    }
    return row;
}

} // namespace

void addExpectedReadings(const QDir& folder)
{
    QTest::addColumn<Row>("expected");
    QStringList lines =
        QString::fromStdString(contentOf(folder.filePath("EXPECTED.tsv"))).split('\n', Qt::SkipEmptyParts);
    const QStringList names = lines.takeFirst().split('\t');
    for (const QString& line : lines) {
        Row row;
        for (int column = 0; column < names.size(); ++column)
            row[names[column]] = line.section('\t', column, column);
        QTest::newRow(qPrintable(row["file"])) << row;
    }
}

void checkExpectedReading(const QDir& folder)
{
    QFETCH(Row, expected);
    const QString file = expected.take("file");
    const QString options = expected.take("options");
    expected.remove("note");
    expected.remove("refusal");
    const auto read = [&](const QString& walls) {
        return readDesignFile(folder.filePath(file).toStdString(), {.wallSymbols = walls.toStdString()});
    };
    if (!options.isEmpty())
        QVERIFY_THROWS_EXCEPTION(ReadError, static_cast<void>(read({})));
    const Reading reading = read(options.section(' ', 1));
    const Row found = measure(reading.design);
    for (const auto& [name, value] : expected.asKeyValueRange()) {
        if (!value.isEmpty())
            QCOMPARE(name + ' ' + found[name], name + ' ' + value);
    }
    if (reading.format->isForMazes() || !reading.unkept.empty())
        return;
    const DesignWriter writer(reading.design, *reading.format);
    for (const OutputFile& output : writer.files(folder.filePath(file).toStdString())) {
        std::ostringstream bytes;
        output.write(bytes);
        QVERIFY(bytes.str() == contentOf(QString::fromStdString(nameOf(output.path))));
    }
}

} // namespace mazewright::test
