#include "core/legend/symbols.h"
#include "tests/ui/window_fixture.h"
#include "ui/paint/item_painter.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScreen>
#include <QSpinBox>
#include <QTreeWidget>

namespace mazewright::test {

class PaletteTest : public WindowFixture {
    Q_OBJECT
    static inline const bool added = addSuite<PaletteTest>("palette");

    static constexpr const char* dungeon = "#######\n#P.k.x#\n#.###.#\n#######\n";

    [[nodiscard]] QTreeWidget& list() const { return part<QTreeWidget>("legend"); }
    [[nodiscard]] QTreeWidgetItem* rowOf(const QString& symbol) const
    {
        return list().findItems(symbol, Qt::MatchCaseSensitive | Qt::MatchFixedString).at(0);
    }
    [[nodiscard]] QComboBox* roleOf(const QString& symbol) const
    {
        return qobject_cast<QComboBox*>(list().itemWidget(rowOf(symbol), 2));
    }
    void pick(const QString& symbol)
    {
        clickOn(*list().viewport(), list().visualItemRect(rowOf(symbol)).topLeft() + QPoint(8, 8));
    }

    void open(const QString& name, const std::string& content)
    {
        writeFile(path(name), content);
        openFile(path(name));
    }

    void reopen(const QString& name)
    {
        keys("Ctrl+W");
        openFile(path(name));
    }

    static void select(QWidget& dialog, const char* list, const char* id)
    {
        auto* combo = dialog.findChild<QComboBox*>(list);
        combo->setCurrentIndex(combo->findData(id));
    }

    static void retype(QWidget& dialog, const char* name, const QString& text)
    {
        auto* field = dialog.findChild<QLineEdit*>(name);
        field->selectAll();
        QTest::keyClicks(field, text);
    }

    static QString previewIn(const QWidget& dialog)
    {
        return dialog.findChild<QPlainTextEdit*>()->toPlainText();
    }

private slots:
    void theLegendIsThePalette()
    {
        open("level.txt", dungeon);
        QCOMPARE(rowOf("k")->text(3), "1");
        pick("k");
        click(room(2, 1));
        pick("P");
        click(room(2, 5));
        QCOMPARE(rowOf("k")->text(3), "2");
        QVERIFY(rowOf("P")->isSelected());
        keys("W, Ctrl+S");
        QVERIFY(list().selectedItems().isEmpty());
        QCOMPARE(contentOf(path("level.txt")), "#######\n#..k.x#\n#k###P#\n#######\n");
    }

    void aRoleIsUndoneOrRememberedForTheFile()
    {
        open("level.txt", dungeon);
        QTest::keyClick(roleOf("x"), Qt::Key_G);
        waitForJobs();
        QCOMPARE(level().markers().goals.size(), 1U);
        keys("Ctrl+Z");
        QCOMPARE(roleOf("x")->currentText(), "Item");
        keys("Ctrl+Y");
        QVERIFY(flushedAutosaves() == QList<Design>{design()});
        keys("Ctrl+S");
        QCOMPARE(contentOf(path("level.txt")), dungeon);
        reopen("level.txt");
        QCOMPARE(roleOf("x")->currentText(), "Goal");

        // What is remembered gives way to a file that has become something else.
        keys("Ctrl+W");
        open("level.txt", "+-+-+\n|   |\n+-+-+\n");
        QCOMPARE(maze().numCols(), 2);
    }

    void itemsShowInEveryView()
    {
        open("level.txt", dungeon);
        const QColor ink = colourOfItem({"k", Meaning::Item});
        for (const char* key : {"7", "9", "8"}) {
            keys(key);
            const QImage screen = window().screen()->grabWindow(window().winId()).toImage();
            const QColor seen = screen.pixelColor(at(room(1, 3) + QPointF(0.28, 0)));
            QVERIFY2(std::abs(seen.hue() - ink.hue()) < 4 && seen.saturation() > 20, key);
        }
        const QImage before = editor().canvas().grab().toImage();
        keys("4");
        QVERIFY(editor().canvas().grab().toImage() != before);
    }

    void aMazeBecomesASoLongMapWithCoins()
    {
        keys("Ctrl+G");
        expect({pressing("Convert"),
                [](QWidget& dialog) {
                    dialog.findChildren<QComboBox*>().at(1)->setCurrentText("Any floor");
                    press(dialog, "Scatter");
                },
                naming(path("map"))});
        choose("convert-for");
        QVERIFY(part<QWidget>("problems").isVisible());
        clickOn(part<QPushButton>("scatter"));
        QVERIFY(!part<QWidget>("problems").isVisible());
        keys("Ctrl+S");
        const QString text = QString::fromStdString(contentOf(path("map.ber")));
        QVERIFY(text.count('C') == 5);
        QVERIFY(text.count('P') == 1);
        QVERIFY(text.count('E') == 1);
        QVERIFY(text.startsWith("111"));
    }

    void aNewItemAndItsLegendServeAnotherLevel()
    {
        open("one.txt", dungeon);
        expect({[](QWidget& dialog) {
                    retype(dialog, "name", "pit");
                    QCOMPARE(dialog.findChild<QLineEdit*>("spelling")->text(), "I");
                    retype(dialog, "spelling", ",");
                    QVERIFY(dialog.findChild<QLabel*>("remark")->text().contains("separator"));
                    retype(dialog, "spelling", "o");
                    press(dialog, "Add");
                },
                naming(path("mine"))});
        clickOn(part<QPushButton>("add-item"));
        click(room(1, 2));
        QCOMPARE(rowOf("o")->text(3), "1");
        choose("save-legend");

        open("two.txt", "#####\n#Poo#\n#####\n");
        expect({[](QWidget& dialog) {
            select(dialog, "legend", "mine");
            press(dialog, "Read");
        }});
        choose("read-as");
        QCOMPARE(rowOf("o")->text(1) + rowOf("o")->text(3), "pit2");
    }

    void anExportIsPreviewedAndRepeatedAnotherDay()
    {
        open("a.maze", "+---+---+\n| S   G |\n+---+---+\n");
        expect({[](QWidget& dialog) {
                    retype(dialog, "symbol-wall", "10");
                    QTRY_VERIFY(dialog.findChild<QLabel*>("remark")->text().contains("needs a separator"));
                    select(dialog, "format", "c");
                    dialog.findChild<QSpinBox*>("corridor")->setValue(2);
                    QTRY_VERIFY(previewIn(dialog).contains("{10, 2, 0, 0, 3, 0, 10},"));
                    press(dialog, "Export…");
                },
                naming(path("a"))});
        keys("Ctrl+Shift+E");
        reopen("a.maze");
        click({1, 0.5});
        keys("Ctrl+E");
        QVERIFY(QString::fromStdString(contentOf(path("a.h"))).contains("{10, 2, 0, 10, 3, 0, 10},"));
    }

    void whatCannotGoAlongIsSaid()
    {
        open("one.lvl", dungeon);
        expect({[](QWidget& dialog) {
                    retype(dialog, "symbol-k", "K");
                    press(dialog, "Export…");
                },
                naming(path("out")), naming(path("out.h")), pressing("Cancel", "would be no C array")});
        keys("Ctrl+Shift+E, Ctrl+C, W");
        drag({room(1, 3)});
        keys("Ctrl+E");
        QVERIFY(hint().contains("Exported"));
        QVERIFY(!hint().contains("any more"));
        Level keyless = level();
        Legend legend = keyless.dialect().legend;
        std::erase_if(legend.symbols, [](const Symbol& symbol) { return symbol.spelling == "k"; });
        reapplyLegend(keyless, legend);
        editor().document().replace("Remove", keyless);
        keys("Ctrl+E");
        QVERIFY(hint().contains("no \"k\" any more"));
        keys("Ctrl+Shift+S");
        open("two.ber", "1111111\n1P0C0E1\n1000001\n1111111\n");
        keys("Ctrl+V");
        QVERIFY(hint().contains("no symbol for the item \"k\""));
    }

    void aFileOfSeveralLevelsOffersTheChoice()
    {
        open("set.txt", contentOf(fixturePath("kinds/two-levels.txt")));
        QVERIFY(hint().contains("level 1 of the 2"));
        expect({[](QWidget& dialog) {
            dialog.findChild<QSpinBox*>("level")->setValue(2);
            QTRY_VERIFY(dialog.findChild<QLabel*>("remark")->text().startsWith("3 × 6"));
            press(dialog, "Open");
        }});
        choose("choose-level");
        QVERIFY(tabs().count() == 1);
        QVERIFY(level().numCols() == 6);
        reopen("set.txt");
        QCOMPARE(level().numCols(), 6);
    }
};

} // namespace mazewright::test

#include "palette_test.moc"
