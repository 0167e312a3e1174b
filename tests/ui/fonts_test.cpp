#include "core/edit/letters.h"
#include "core/generate/generator.h"
#include "core/solve/survey.h"
#include "core/tiling/tilings.h"
#include "tests/ui/window_fixture.h"
#include "ui/book/book_files.h"
#include "ui/import/mask.h"
#include "ui/import/text_mask.h"
#include "ui/output/missing_letters.h"
#include "ui/output/render.h"
#include "ui/system/qt_text.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include <set>

namespace mazewright::test {

/// Names and titles come out right in whatever font the system has, or are refused.
class FontsTest : public WindowFixture {
    Q_OBJECT
    static inline const bool added = addSuite<FontsTest>("fonts");

    /// Unicode will never give this code a letter.
    static QString withNoLetter(const QString& text) { return text + QString::fromUcs4(U"\U000DFFFD"); }

    static Reply typingWhatIsRefused(const QString& acceptText)
    {
        return [acceptText](QWidget& dialog) {
            const QList<QLineEdit*> fields = dialog.findChildren<QLineEdit*>(Qt::FindDirectChildrenOnly);
            const QList<QPushButton*> buttons = dialog.findChildren<QPushButton*>();
            const QPushButton* accept = *std::ranges::find(buttons, acceptText, &QPushButton::text);
            fields.first()->setText(withNoLetter("Ada"));
            QVERIFY(dialog.findChild<QLabel*>("remark")->text().contains("U+DFFFD"));
            QVERIFY(!accept->isEnabled());
            fields.first()->setText("Zoë");
            QVERIFY(accept->isEnabled());
            dialog.close();
        };
    }

private slots:
    static void aNameKeepsItsDotsAndIsSolvedThroughEveryLetter()
    {
        for (const TilingKind* kind : tilings()) {
            for (const QString name : {"Sophie", "Emily"}) {
                const QImage mask = textMask(name, {});
                Design word =
                    mazeFromMask(mask, *kind, maskSize(mask, *kind, rowsForHeight(mask, *kind, 24), {}));
                Design apart = word;
                generate(asMaze(apart), {});
                // In some fonts the tip of a stroke is a room by itself, which is neither a letter nor a dot.
                const Grid<Index> parts = regionNumbers(Network(apart));
                std::map<Index, int> sizes;
                for (const Cell room : boardOf(apart).bounds())
                    sizes[parts[room]] += static_cast<int>(asMaze(apart).isRoom(room));
                std::erase_if(sizes, [](const auto& part) { return part.second < 3; });
                QCOMPARE(std::ssize(sizes), name.size() + 1);

                joinLetters(asMaze(word));
                generate(asMaze(word), {});
                std::set<Index> passed;
                for (const Cell room : solve(Network(word), routeOf(word)).path) {
                    if (sizes.contains(parts[room]))
                        passed.insert(parts[room]);
                }
                QVERIFY(survey(Network(word)).isPerfect());
                QVERIFY(std::ssize(passed) == name.size());
            }
        }
    }

    static void strokesThatOverlapAreOneLetter()
    {
        QPainterPath letter; // An F, as a variable font draws it.
        for (const QRectF stroke : {QRectF(0, 0, 40, 10), QRectF(0, 14, 40, 10), QRectF(0, 0, 10, 60)})
            letter.addRect(stroke);
        const QPainterPath shape = withDotsLifted(letter, 20);
        QVERIFY(shape.contains(QPointF(5, 5)));
        QVERIFY(shape.contains(QPointF(5, 20)));
        QCOMPARE(shape.boundingRect(), letter.boundingRect());
    }

    static void aRingIsLiftedWithItsHole()
    {
        QPainterPath hole;
        hole.addRect(10, 10, 10, 10);
        QPainterPath letter = hole.toReversed();
        letter.addRect(0, 0, 30, 30);
        letter.addRect(0, 35, 30, 60);
        const QPainterPath shape = withDotsLifted(letter, 25);
        QVERIFY(shape.contains(QPointF(5, -5)));
        QVERIFY(!shape.contains(QPointF(15, -5)));
    }

    void aLetterThatNoFontHasIsRefused()
    {
        checkLetters("Zoë & Jürgen, no.\u00A01\u200E");
        QVERIFY_THROWS_EXCEPTION(Error, textMask(withNoLetter("A"), {}));
        Maze titled(2, 2);
        titled.generate(1);
        titled.setTitle(withNoLetter("A").toStdString());
        const std::filesystem::path file = toPath(path("a.pdf"));
        QVERIFY_THROWS_EXCEPTION(Error, renderFile(file, titled, {}));
        QVERIFY_THROWS_EXCEPTION(
            Error, saveBook(Book({.members = std::vector<Member>(1)}, {puzzleOf(titled)}), file, {}));
        QVERIFY(!std::filesystem::exists(file));
        renderFile(file, titled, {.title = "Zoë"});
        QVERIFY(std::filesystem::exists(file));
    }

    void theDialogsSaySoAsItIsTyped()
    {
        keys("Ctrl+G");
        expect(
            {typingWhatIsRefused("Create"), typingWhatIsRefused("Print…"), typingWhatIsRefused("Create…")});
        for (const char* command : {"new-shape", "print", "new-book"})
            choose(command);
    }
};

} // namespace mazewright::test

#include "fonts_test.moc"
