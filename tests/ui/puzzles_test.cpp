#include "core/edit/entrances.h"
#include "core/generate/rework.h"
#include "tests/ui/window_fixture.h"
#include "ui/output/render.h"
#include "ui/widgets/design_preview.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

namespace mazewright::test {

class PuzzlesTest : public WindowFixture {
    Q_OBJECT
    static inline const bool added = addSuite<PuzzlesTest>("puzzles");

    [[nodiscard]] qsizetype pagesOf(const QString& file) const
    {
        return QByteArray::fromStdString(contentOf(path(file))).count("/Type /Page\n");
    }

private slots:
    void aDifficultyIsAimedAtShownAndChanged()
    {
        show(Maze(20, 20));
        QTest::keyClicks(&part<QComboBox>("difficulty"), "Ha");
        keys("Ctrl+G");
        const std::int64_t hard = effortOf(design()).value();
        QVERIFY(hard > 300);
        QVERIFY(part<QLabel>("facts").text().contains(QString("effort %1, hard").arg(hard)));
        clickOn(part<QPushButton>("easier"));
        const std::int64_t easier = effortOf(design()).value();
        QVERIFY(easier <= hard * 3 / 4);
        QVERIFY(undoSteps() == 2);
        QVERIFY(!maze().origin());
        keys("]");
        QVERIFY(effortOf(design()) > easier);
        QVERIFY(undoSteps() == 3);
    }

    void decoysAreTheDefaultRoundALockedRoute()
    {
        show(Maze(12, 12));
        keys("P");
        drag({room(0, 0), room(0, 8), room(4, 8), room(4, 2), room(8, 2), room(8, 11), room(11, 11)});
        keys("Ctrl+L, Ctrl+G");
        QCOMPARE(part<QComboBox>("generator").currentData(), "decoys");
        QCOMPARE_GE(editor().analyst().result()->decoys.count, 8);
        QTest::keyClick(&part<QComboBox>("generator"), Qt::Key_Home);
        keys("Ctrl+G");
        QCOMPARE(maze().origin().value().algorithm, "backtracker");
    }

    void entrancesFollowAndTwoGapsBecomeTheEnds()
    {
        show(Maze(5, 5));
        keys("N, S");
        drag({room(0, 0), room(1, 1), room(2, 0)});
        QVERIFY(roomsWithOpenings(maze()) == (std::vector<Cell>{{2, 0}, {4, 4}}));
        keys("Ctrl+Z, N, W");
        QVERIFY(maze() == Maze(5, 5));

        click({2.5, 0});
        click({5, 2.5});
        QVERIFY(maze().markers().start == (Cell{0, 2}));
        QVERIFY(maze().markers().goals == (std::vector<Cell>{{2, 4}}));
        keys("Ctrl+Z");
        QVERIFY(maze().markers() == Maze(5, 5).markers());
    }

    void entrancesStayInTheCornersOfAResizedMaze()
    {
        show(Maze(5, 5));
        keys("N");
        expect({[](QWidget& dialog) {
            dialog.findChild<QSpinBox*>()->setValue(8);
            press(dialog, "Resize");
        }});
        choose("resize");
        QVERIFY(roomsWithOpenings(maze()) == (std::vector<Cell>{{0, 0}, {7, 4}}));
        QVERIFY(maze().markers().goals.front() == (Cell{7, 4}));
    }

    static void arrowsAreOutsideAndTheAnswerRunsThroughTheGaps()
    {
        Maze made(4, 4);
        made.generate(1);
        openEntrances(made);
        const QImage image = renderImage(made, {.roomSize = 20, .answer = Answer::Shown});
        QCOMPARE(image.size(), QSize(100, 140));
        QCOMPARE(image.pixelColor(20, 15), Theme::print().start);
        QCOMPARE(image.pixelColor(20, 30), Theme::print().solution);
        QCOMPARE(image.pixelColor(80, 110), Theme::print().solution);
        QVERIFY(renderImage(made, {.answer = Answer::Shown, .look = {.isBlackOnly = true}}).allGray());
    }

    void thePageIsRememberedAndTheTitleKept()
    {
        keys("Ctrl+G");
        expect({[](QWidget& dialog) {
                    QTest::keyClicks(dialog.findChild<QLineEdit*>("title"), "<Ada>");
                    auto& paper = *dialog.findChild<QComboBox*>("paper");
                    paper.setEditText("9x9");
                    QVERIFY(dialog.findChild<QLabel*>("remark")->text().contains("no paper size"));
                    paper.setEditText("a5");
                    press(dialog, "Save as PDF…");
                },
                naming(path("a"))});
        keys("Ctrl+P");
        QVERIFY(pagesOf("a.pdf") == 2);
        QVERIFY(contentOf(path("a.pdf")).find("/MediaBox [0 0 420") != std::string::npos);
        QVERIFY(maze().title() == "<Ada>");
        QVERIFY(!hasEntrances(maze()));
        QVERIFY(undoSteps() == 2);

        expect({[](QWidget& dialog) {
            QVERIFY(dialog.findChild<QComboBox*>("paper")->currentText() == "a5");
            QVERIFY(dialog.findChild<QLineEdit*>("title")->text() == "<Ada>");
            dialog.close();
        }});
        keys("Ctrl+P");
    }

    void thePageWarnsOfFineLines()
    {
        show(Maze(100, 100));
        keys("Ctrl+G");
        expect({[](QWidget& dialog) {
            const auto warnsOn = [&dialog](const char* paper) {
                dialog.findChild<QComboBox*>("paper")->setEditText(paper);
                return dialog.findChild<QLabel*>("remark")->text().contains("may not print");
            };
            const bool isRight = warnsOn("6 × 9 in") && !warnsOn("A1");
            dialog.close();
            QVERIFY(isRight);
        }});
        keys("Ctrl+P");
    }

    void aPastedMazeReplacesAnUntouchedTab()
    {
        Maze made(3, 4);
        made.generate(1);
        const std::string pasted = toText(made, formatNamed("underscore"));
        QGuiApplication::clipboard()->setText(QString::fromStdString(pasted));
        keys("Ctrl+V");
        QVERIFY(tabs().count() == 1);
        QVERIFY(text() == pasted);
        QVERIFY(editor().hasUnsavedWork());
        show(Maze(6, 6));
        keys("Ctrl+V");
        QVERIFY(tabs().count() == 2);
        QVERIFY(text() == pasted);

        // A piece is for building with, and a tab that has been drawn in is kept.
        show(Maze(6, 6));
        click({1, 0.5});
        keys("Ctrl+V");
        QVERIFY(maze().numRows() == 6);
        QVERIFY(editor().document().floating() != nullptr);
        keys("Ctrl+C");
        show(Maze(7, 7));
        keys("Ctrl+V");
        QVERIFY(maze().numRows() == 7);
        QVERIFY(editor().document().floating() != nullptr);
    }

    void createMakesThePreviewedShape()
    {
        Design previewed;
        expect({[&previewed](QWidget& dialog) {
            const auto& preview = *dialog.findChild<DesignPreview*>();
            QTest::keyClicks(dialog.findChild<QComboBox*>("width"), "By");
            dialog.findChild<QSpinBox*>("rows")->setValue(50);
            QTRY_VERIFY(dialog.findChild<QLabel*>("remark")->text().contains("narrow for a pencil"));
            previewed = std::get<Design>(preview.content());
            press(dialog, "Create");
        }});
        keys("Ctrl+Shift+N");
        QVERIFY(design() == previewed);
        QVERIFY(hasEntrances(maze()));
        QVERIFY(editor().analyst().result()->problems.empty());
    }
};

} // namespace mazewright::test

#include "puzzles_test.moc"
