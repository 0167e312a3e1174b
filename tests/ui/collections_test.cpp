#include "core/collection/collection_text.h"
#include "core/model/random.h"
#include "tests/ui/collection_fixture.h"
#include "ui/document/collection_autosave.h"
#include "ui/system/qt_text.h"

#include <QComboBox>
#include <QDirIterator>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QStandardPaths>

namespace mazewright::test {

class CollectionsTest : public CollectionFixture {
    Q_OBJECT
    static inline const bool added = addSuite<CollectionsTest>("collections");

    [[nodiscard]] QString cardOf(int row) const { return list().model()->index(row, 0).data().toString(); }

    /// Of the files that are listed, in order.
    [[nodiscard]] QList<std::string> contents() const
    {
        QList<std::string> all;
        for (int row = 0; row < collection().count(); ++row)
            all << contentOf(fileOf(row));
        return all;
    }

    static QStringList collectionAutosaves()
    {
        QStringList files;
        QDirIterator found(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation),
                           {"*.collection"}, QDir::Files, QDirIterator::Subdirectories);
        while (found.hasNext())
            files << found.next();
        return files;
    }

    void reopen()
    {
        choose("collection-close");
        QVERIFY(tabs().collection() == nullptr);
        openFile(path("mine.mazes"));
    }

    void sendAnyEvent(Random& random)
    {
        static const QStringList keyChoices =
            QString("Ctrl+Z Ctrl+Z Ctrl+Y Ctrl+S Del Alt+Up Alt+Down Down Up Shift+Down Return Ctrl+G")
                .split(' ');
        static const std::array commands{"member-roll",       "member-new",  "member-new",
                                         "member-tabs",       "member-page", "collection-check",
                                         "collection-finish", "close"};
        // The list has made way for the tab of a removed member.
        for (int tab = 0; tab < tabs().count() && !list().isVisible(); ++tab)
            keys("Ctrl+PgDown");
        const std::uint32_t lot = random.below(10);
        if (lot < 3 && collection().count() > 0)
            clickOnMember(random.between(0, collection().count() - 1));
        else if (lot < 4)
            click({1.0, 1.5});
        else if (lot < 8)
            keys(random.pick(keyChoices));
        else if (const char* command = random.pick(commands);
                 part<QAction>(command).isEnabled() && part<QAction>(command).isVisible())
            choose(command);
        QCoreApplication::processEvents();
        waitForJobs();
    }

private slots:
    void onePageChangesOnAnotherDayAndNothingElse()
    {
        create("new-book", 8);
        QTRY_VERIFY(cardOf(2).startsWith("Maze 3, page 7") && cardOf(2).contains("effort"));
        reopen();
        QList<std::string> expected = contents();
        clickOnMember(2);
        QCOMPARE(editor().document().file().path, fileOf(2));
        choose("member-roll");
        keys("Ctrl+S");
        reopen();
        QVERIFY(contents()[2] != expected[2]);
        expected[2] = contents()[2];
        QVERIFY(contents() == expected);
        QCOMPARE(collection().member(2).art.theme, "dog");
        QCOMPARE(tabs().count(), 1);
    }

    void theListFollowsWhatIsDrawnAndSavingTakesItAlong()
    {
        create("new-book", 2);
        const std::string before = contentOf(fileOf(0));
        QTRY_VERIFY(cardOf(0).contains("moves"));
        const Design walled = Maze(5, 5);
        editor().document().replace("Wall Up", walled);
        QTRY_VERIFY(!cardOf(0).contains("moves") && cardOf(0).count('\n') == 2);
        clickOnMember(1);
        QCOMPARE(tabs().count(), 2);
        keys("Ctrl+S");
        QVERIFY(contentOf(fileOf(0)) != before && !window().isWindowModified());
    }

    void movingAndRemovingAreUndoneAndDeleteNothing()
    {
        create("new-book", 4);
        const Collection before = collection().collection();
        const QString second = fileOf(1);
        clickOnMember(1);
        keys("Alt+Down, Alt+Down, Alt+Down");
        QCOMPARE(fileOf(3), second);
        keys("Del");
        QVERIFY(collection().count() == 3 && QFile::exists(second) && window().isWindowModified());
        keys("Ctrl+Z, Ctrl+Z, Ctrl+Z");
        QVERIFY(collection().collection() == before && !window().isWindowModified());
        keys("Ctrl+Y");
        expect({pressing("Cancel", "mine.mazes")});
        keys("Ctrl+Q");
        QVERIFY(window().isVisible());
    }

    void aBookTakesAnOpenTabAndIsSavedWithItsCover()
    {
        keys("Ctrl+G");
        const Design own = design();
        create("new-book", 1);
        choose("member-tabs");
        QVERIFY(readMember(collection().member(1).file, {}, {}).design != nullptr);
        QVERIFY(*readMember(collection().member(1).file, {}, {}).design == own);
        expect({[](QWidget& dialog) {
                    dialog.findChild<QLineEdit*>("author")->setText("<Ada>");
                    auto* faults = dialog.findChild<QListWidget*>("problems");
                    QTRY_VERIFY(!faults->findItems("Page 6:", Qt::MatchStartsWith).isEmpty());
                    faults->setCurrentItem(faults->findItems("Page 6:", Qt::MatchStartsWith).first());
                    QVERIFY(dialog.findChild<QLabel*>("place")->text().startsWith("Pages 6–7"));
                    press(dialog, "Save as PDF…");
                },
                naming(path("print"))});
        clickOnMember(0);
        choose("collection-finish");
        QVERIFY(QFile::exists(path("print.pdf")) && QFile::exists(path("print-cover.pdf")));
        QCOMPARE(collection().collection().book.author, "<Ada>");
    }

    void theListMakesWayForAnotherDocument()
    {
        create("new-book", 2);
        clickOnMember(0);
        const auto& list = part<QWidget>("collection-dock");
        choose("dungeon.txt");
        keys("Ctrl+0");
        QVERIFY(!list.isVisible());
        keys("Ctrl+PgUp");
        QVERIFY(list.isVisible());
    }

    void aPageTakesAPictureOfOnesOwn()
    {
        create("new-book", 1);
        const QTemporaryDir elsewhere;
        QImage fish(600, 600, QImage::Format_RGB32);
        fish.fill(Qt::gray);
        QVERIFY(fish.save(elsewhere.filePath("fish.png")));
        expect({[](QWidget& dialog) {
                    dialog.findChild<QComboBox*>("pictures")->setCurrentText("Your own");
                    press(dialog, "Choose…");
                    press(dialog, "Change");
                },
                naming(elsewhere.filePath("fish.png"))});
        choose("member-page");
        QVERIFY(collection().member(0).art.startPicture.filename() == "fish.png");
        QCOMPARE(QImage(path("mine-files/fish.png")), fish);
    }

    void oneLevelOfASetChangesAndAllIsExportedAgain()
    {
        create("new-set", 4);
        QDir(path("")).mkdir("out");
        expect({[](QWidget& dialog) {
                    auto* format = dialog.findChild<QComboBox*>("format");
                    format->setCurrentIndex(format->findData("csv"));
                    press(dialog, "Export…");
                },
                naming(path("out"))});
        choose("collection-finish");
        keys("Ctrl+S");
        const std::string second = contentOf(path("out/level-02.csv"));
        const std::string third = contentOf(path("out/level-03.csv"));
        reopen();
        clickOnMember(2);
        click(room(2, 2));
        choose("collection-finish");
        QCOMPARE(contentOf(path("out/level-02.csv")), second);
        QVERIFY(contentOf(path("out/level-03.csv")) != third);
    }

    void aMissingMemberIsNamedAndCanBeRolledAgain()
    {
        create("new-set", 3);
        QVERIFY(QFile::remove(fileOf(1)));
        reopen();
        QVERIFY(hint().contains("level-02.txt"));
        QTRY_VERIFY(cardOf(1).contains("missing") && cardOf(2).contains("moves"));
        expect({pressing("Go There")});
        choose("collection-check");
        choose("member-roll");
        choose("collection-check");
        QVERIFY(hint().startsWith("No problems"));
    }

    void aMemberFromOutsideIsEditedAsACopy()
    {
        Maze outside(3, 3);
        outside.generate(1);
        const std::string before = toText(outside, formatNamed("maze"));
        writeFile(path("outside.maze"), before);
        QDir(path("")).mkdir("home");
        writeFile(path("home/b.mazes"), "mazewright-collection: 1\nmember: ../outside.maze\nend\n");
        openFile(path("home/b.mazes"));
        clickOnMember(0);
        keys("Return");
        click({1.0, 1.5});
        keys("Ctrl+S");
        QCOMPARE(contentOf(path("outside.maze")), before);
        QVERIFY(fileOf(0).startsWith(path("home/")) && contentOf(fileOf(0)) != before);
    }

    static void theMonkeyLosesNothing_data()
    {
        QTest::addColumn<QByteArray>("command");
        QTest::newRow("book") << QByteArray("new-book");
        QTest::newRow("set") << QByteArray("new-set");
    }

    void theMonkeyLosesNothing()
    {
        QFETCH(const QByteArray, command);
        create(command.constData(), 4);
        Random random(qEnvironmentVariable("MAZEWRIGHT_MONKEY_SEED").toULongLong());
        answerOthersWith([](QWidget& dialog) { dialog.close(); });
        QSet<QString> everListed;
        int autosaves = 0;
        for (int event = 0; event < 250; ++event) {
            sendAnyEvent(random);
            if (tabs().collection() == nullptr)
                openFile(path("mine.mazes"));
            const CollectionFolder& folder = collection().folder();
            const std::string now = collectionText(collection().collection(), folder.folder());
            // What is not in its file is in an autosave.
            QCOMPARE(collectionAutosaves().size(), collection().isModified() ? 1 : 0);
            const Collection kept = collection().isModified()
                                        ? readCollectionAutosave(collectionAutosaves().first())->collection()
                                        : folder.load();
            QCOMPARE(collectionText(kept, folder.folder()), now);
            autosaves += static_cast<int>(collection().isModified());

            QCOMPARE(list().model()->rowCount(), collection().count());
            QCOMPARE(list().selectionModel()->selectedRows().size(), collection().selection().size());
            for (int row = 0; row < collection().count(); ++row)
                everListed << fileOf(row);
            QVERIFY(std::ranges::all_of(everListed, [](const QString& file) { return QFile::exists(file); }));
        }
        QVERIFY(autosaves > 20 && everListed.size() > 8);
    }

    void quittingSavesNoMemberThatWasDiscarded()
    {
        create("new-book", 2);
        const QString drawnOn = fileOf(0);
        const std::string before = contentOf(drawnOn);
        editor().document().replace("Wall Up", Maze(5, 5));
        clickOnMember(0);
        keys("Alt+Down");
        expect({pressing("Discard", ".maze?"), pressing("Save", "mine.mazes")});
        keys("Ctrl+Q");
        QVERIFY(!collection().isModified());
        QCOMPARE(contentOf(drawnOn), before);
    }

    void savingTakesAMembersFinishedRunAlong()
    {
        create("new-book", 1);
        const std::string before = contentOf(fileOf(0));
        choose("watch");
        editor().watch()->seek(editor().watch()->player().recording().steps);
        QTRY_VERIFY(editor().watch()->player().atEnd());
        keys("Ctrl+S");
        waitForJobs();
        QVERIFY(contentOf(fileOf(0)) != before);
    }

    void noTabGivesWayUnderADialog()
    {
        create("new-book", 2);
        const QPointer<Editor> first(&editor());
        expect({[this, &first](QWidget& dialog) {
            collection().select({1});
            QTRY_VERIFY(&editor() != first);
            QVERIFY(!first.isNull());
            press(dialog, "Cancel");
        }});
        choose("new-maze");
    }

    void aMemberIsKnownByAnyWayThatLeadsToIt()
    {
        create("new-book", 1);
        std::error_code refused;
        std::filesystem::create_directory_symlink(toPath(QFileInfo(fileOf(0)).path()), toPath(path("link")),
                                                  refused);
        // Windows makes links only for some users, but takes a name in any case.
        QVERIFY(collection().hasMember(refused ? fileOf(0).toUpper()
                                               : path("link/" + QFileInfo(fileOf(0)).fileName())));
        QVERIFY(!collection().hasMember(path(QFileInfo(fileOf(0)).fileName())) &&
                !collection().hasMember({}));
    }
};

} // namespace mazewright::test

#include "collections_test.moc"
