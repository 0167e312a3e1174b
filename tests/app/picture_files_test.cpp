#include "tests/app/program_fixture.h"

#include <QJsonArray>

namespace mazewright::test {

/// The pictures in tests/fixtures/pictures, through the command line.
class PictureFilesTest : public ProgramFixture {
    Q_OBJECT
    static inline const bool added = addSuite<PictureFilesTest>("picture_files");

    static QString spelled(const QJsonValue& value)
    {
        return value.isArray() ? value.toVariant().toStringList().join(',') : value.toVariant().toString();
    }

private slots:
    static void eachIsReadAsExpected_data()
    {
        QTest::addColumn<QStringList>("names");
        QTest::addColumn<QStringList>("values");
        const QStringList lines = QString::fromStdString(contentOf(fixturePath("pictures/EXPECTED.tsv")))
                                      .split('\n', Qt::SkipEmptyParts);
        for (const QString& line : lines.sliced(1))
            QTest::newRow(qPrintable(line.section('\t', 0, 0)))
                << lines.front().split('\t') << line.split('\t');
    }

    void eachIsReadAsExpected()
    {
        QFETCH(const QStringList, names);
        QFETCH(const QStringList, values);
        const QString file = quoted(fixturePath("pictures/" + values.front()));
        const Result info = cli("info --json " + file);
        if (values[names.indexOf("refusal")] == "must") {
            QVERIFY(info.status == 2);
            QVERIFY(info.out.isEmpty());
            QVERIFY(info.err.contains(values.front().toUtf8()));
            return;
        }
        QVERIFY2(info.status == 0, info.err.constData());
        QJsonObject found = info.json();
        found["goal"] = found["goals"].toArray().at(0);
        found["shortest"] = cli("solve --json " + file).json()["length"];
        for (const QString name : {"rows", "cols", "passages", "floor", "start", "goal", "shortest"}) {
            const QString& expected = values[names.indexOf(name)];
            if (!expected.isEmpty())
                QCOMPARE(name + ' ' + spelled(found[name]), name + ' ' + expected);
        }
    }

    void anSvgWithTextIsReadWithoutADisplay()
    {
        QCOMPARE(cli("render a.maze -o a.svg").status, 0);
        QCOMPARE(cli("solve --json a.svg").out, cli("solve --json a.maze").out);
        QCOMPARE(cli("render a.svg -o b.png").status, 0);
    }
};

} // namespace mazewright::test

#include "picture_files_test.moc"
