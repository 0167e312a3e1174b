#include "core/solve/keys.h"
#include "tests/ui/window_fixture.h"

#include <QCheckBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

namespace mazewright::test {

class DungeonTest : public WindowFixture {
    Q_OBJECT
    static inline const bool added = addSuite<DungeonTest>("dungeon");

    void openLevel(const std::string& content)
    {
        writeFile(path("level.txt"), content);
        openFile(path("level.txt"));
    }

    [[nodiscard]] QString firstProblem() const
    {
        const auto& list = part<QListWidget>("problems");
        return list.count() > 0 ? list.item(0)->text() : QString();
    }

    [[nodiscard]] QColor colourAt(QPointF place) const
    {
        return window().grab().toImage().pixelColor(at(place));
    }

private slots:
    void aMazeWithHallsBecomesADungeon()
    {
        QTest::keyClick(&part<QSpinBox>("halls"), Qt::Key_Up);
        keys("Ctrl+G");
        QVERIFY(part<QLabel>("facts").text().startsWith("1 hall"));
        QCOMPARE(firstProblem(), "");
        expect({pressing("Convert"), pressing("Add")});
        choose("convert-for");
        clickOn(part<QPushButton>("add-keys"));
        QCOMPARE(KeysAndDoors(design()).count(), 6U);
        QVERIFY(hint().contains("The legend gains symbols"));
        QVERIFY(flushedAutosaves().contains(design()));
        keys("Ctrl+Z");
        QCOMPARE(KeysAndDoors(design()).count(), 0U);
    }

    void aLockedOutGoalIsToldAndMended()
    {
        openLevel("#########\n#@..A.a>#\n#########\n");
        QVERIFY(firstProblem().contains("locked out by the gold door at (1, 4)"));
        QVERIFY(part<QLabel>("facts").text().contains("locked out"));
        clickOn(part<QPushButton>("fix"));
        QCOMPARE(firstProblem(), "");
        const QColor before = colourAt(room(1, 5));
        keys("0");
        QVERIFY(colourAt(room(1, 5)) != before);
        QCOMPARE(colourAt(room(1, 1) + QPointF(0.45, 0.45)), before);
    }

    void walkingTakesKeysAndOpensDoors()
    {
        openLevel("#######\n#a@A.>#\n#.#####\n#######\n");
        keys("K, Right");
        QCOMPARE(hint(), "That door is locked, and you have no gold key.");
        keys("Left");
        QVERIFY(hint().endsWith("In hand: gold key."));
        keys("Right, Right, Right, Right");
        QVERIFY(hint().startsWith("You did it!"));
        choose("watch-solver");
        QVERIFY(hint().contains("walks through the doors"));
    }

    void thePanelOffersRolesForItemsThatAreOnlyNamedSo()
    {
        writeFile(path("mine.legend"),
                  "mazewright-legend: 1\nwall: #\nfloor: .\nstart: @\ngoal: >\nitem: k key\nitem: D door\n");
        openLevel("#########\n#.D.@kD>#\n#########\n");
        QVERIFY(hint().contains("mine.legend"));
        QVERIFY(!hasDoors(design()) && !part<QCheckBox>("keys-spent").isVisible());
        clickOn(part<QPushButton>("make-keys"));
        QVERIFY(hasDoors(design()) && !part<QPushButton>("make-keys").isVisible());
        clickOn(part<QCheckBox>("keys-spent"), QPoint(8, 8));
        QVERIFY(firstProblem().startsWith("A player can get stuck"));
        keys("Ctrl+S, Ctrl+W");
        openFile(path("level.txt"));
        QVERIFY(part<QCheckBox>("keys-spent").isChecked());
    }

    void aForksLegendSurvivesTheAutosave()
    {
        writeFile(path("fork.legend"), "mazewright-legend: 2\nnodes: T\n");
        openLevel("X X X X X\nX + . T X\nX X X X X\nX X X X X\n");
        QVERIFY(level().isNode({1, 3}));
        click(room(2, 3));
        QCOMPARE(level().tile({1, 3}).symbol(), 'T');
        QVERIFY(flushedAutosaves() == QList<Design>{design()});
    }
};

} // namespace mazewright::test

#include "dungeon_test.moc"
