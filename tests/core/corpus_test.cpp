#include "core/game/game_checks.h"
#include "core/level/wall_art.h"
#include "tests/core/arbitrary.h"
#include "tests/core/expected_readings.h"

namespace mazewright::test {

class CorpusTest : public QObject {
    Q_OBJECT
    static inline const bool added = addSuite<CorpusTest>("corpus");

    QDir folder_{qEnvironmentVariable("MAZEWRIGHT_CORPUS")};

    [[nodiscard]] Reading read(const QString& file) const
    {
        return readDesignFile(folder_.filePath(file).toStdString());
    }

private slots:
    static void initTestCase()
    {
        if (qEnvironmentVariableIsEmpty("MAZEWRIGHT_CORPUS"))
            QSKIP("Set MAZEWRIGHT_CORPUS to a folder of real files with an EXPECTED.tsv.");
    }

    void readsAsExpected_data() { addExpectedReadings(folder_); }
    void readsAsExpected() { checkExpectedReading(folder_); }

    void theArtRuleGivesTheStockLevel()
    {
        const Level level = asLevel(read("pacman/stock1.txt").design);
        const WallArt art(level);
        int pictures = 0;
        int matches = 0;
        for (const Cell cell : level.bounds()) {
            pictures += static_cast<int>(level.tile(cell).isDigit());
            matches += static_cast<int>(art.spriteAt(cell) == level.tile(cell));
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
