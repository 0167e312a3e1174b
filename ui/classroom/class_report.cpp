#include "ui/classroom/class_report.h"

#include "core/model/words.h"
#include "ui/classroom/feedback.h"
#include "ui/system/folders.h"
#include "ui/system/qt_text.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <ostream>
#include <ranges>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

struct ClassReport {
    Q_DECLARE_TR_FUNCTIONS(ClassReport)
};

QString csvLine(QStringList cells)
{
    // A spreadsheet takes a cell that begins so for a formula, quoted or not.
    static const QRegularExpression formula(uR"(^\s*[=+\-@])"_s);
    for (QString& cell : cells) {
        if (cell.contains(formula))
            cell.prepend(u'\'');
        cell = u'"' + cell.replace(u'"', uR"("")"_s) + u'"';
    }
    return cells.join(u',') + u"\r\n"_s;
}

QString csvOf(std::span<const MarkedWork> marked)
{
    const QStringList columns = columnsOf(marked);
    // Without the byte order mark Excel misreads every accent.
    QString text =
        QChar(QChar::ByteOrderMark) + csvLine(QStringList{u"student"_s, u"result"_s, u"code"_s} + columns +
                                              QStringList{u"message"_s, u"source"_s, u"line"_s, u"file"_s});
    for (const auto& [submission, marks] : marked) {
        const Verdict verdict = marks.verdict();
        QStringList cells{submission.student, wordOf(verdict.grade()), toQt(verdict.code)};
        for (const QString& column : columns) {
            const std::optional<Grade> grade = gradeIn(marks, column);
            cells << (grade ? wordOf(*grade) : QString());
        }
        text +=
            csvLine(cells << toQt(verdict.message) << (verdict.line ? toQt(verdict.line->file) : QString())
                          << (verdict.line ? QString::number(verdict.line->number) : QString())
                          << QDir::toNativeSeparators(submission.path));
    }
    return text;
}

QString pageOf(const QString& title, const QString& body)
{
    return uR"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>%1</title><style>
body { font: 15px/1.4 system-ui, sans-serif; color: #222; max-width: 60em; margin: 2em auto; padding: 0 1em }
table { border-collapse: collapse } td, th { border: 1px solid #ccc; padding: .25em .5em; text-align: left }
th.check { writing-mode: vertical-rl; font-weight: normal } td.check { text-align: center; font-weight: bold }
code { background: #f2f2f2; padding: .1em .3em; overflow-wrap: anywhere } img { max-width: 100% }
section p { margin: .6em 0; max-width: 46em } table ~ section { break-before: page; border-top: 1px solid #ccc; margin-top: 2em }
</style></head><body>
%2</body></html>
)"_s.arg(title.toHtmlEscaped(), body);
}

QString sectionOf(const MarkedWork& work, qsizetype number)
{
    return u"<section id='student-%1'><h2>%2</h2>\n<h3 style='color: %3'>%4</h3>\n%5</section>\n"_s.arg(
        QString::number(number), work.submission.student.toHtmlEscaped(),
        colourOf(work.marks.verdict().grade(), Theme::print()).name(), headlineOf(work.marks),
        feedbackHtml(work.marks, Theme::print(), pictureHtml(work.marks)));
}

QString htmlOf(std::span<const MarkedWork> marked, Progress progress)
{
    const QStringList columns = columnsOf(marked);
    QString table = ClassReport::tr("<table><tr><th>Student</th><th>Result</th>");
    for (const QString& column : columns)
        table += u"<th class='check'>%1</th>"_s.arg(column.toHtmlEscaped());
    table += u"</tr>\n"_s;
    QString sections;
    qsizetype number = 0;
    for (const MarkedWork& work : marked) {
        progress.report(number++, std::ssize(marked));
        table += u"<tr><td><a href='#student-%1'>%2</a></td><td>%3</td>"_s.arg(
            QString::number(number), work.submission.student.toHtmlEscaped(), headlineOf(work.marks));
        for (const QString& column : columns) {
            const std::optional<Grade> grade = gradeIn(work.marks, column);
            table += !grade ? u"<td></td>"_s
                            : u"<td class='check' style='color: %1' title='%2'>%3</td>"_s.arg(
                                  colourOf(*grade, Theme::print()).name(), wordOf(*grade), signOf(*grade));
        }
        table += u"</tr>\n"_s;
        sections += sectionOf(work, number);
    }
    QStringList key;
    for (const Grade grade : {Grade::Passed, Grade::Remarked, Grade::NotJudged, Grade::Failed})
        key << signOf(grade) + u' ' + wordOf(grade);
    const QString title = ClassReport::tr("The maze assignment");
    return pageOf(title, u"<h1>%1</h1>\n<p>%2</p>\n%3</table>\n%4"_s.arg(title, key.join(u" &emsp; "_s),
                                                                         table, sections));
}

OutputFile textFile(const std::filesystem::path& path, const QString& text)
{
    return {path, [bytes = text.toStdString()](std::ostream& out) { out << bytes; }};
}

} // namespace

QStringList columnsOf(std::span<const MarkedWork> marked)
{
    QStringList columns;
    for (const MarkedWork& work : marked) {
        // From the back, so that each new one can go before the one that follows it.
        qsizetype place = columns.size();
        for (const Check& check : std::views::reverse(work.marks.checks)) {
            if (!columns.contains(toQt(check.name)))
                columns.insert(place, toQt(check.name));
            place = columns.indexOf(toQt(check.name));
        }
    }
    return columns;
}

std::optional<Grade> gradeIn(const Marks& marks, const QString& check)
{
    const auto found = std::ranges::find(marks.checks, check.toStdString(), &Check::name);
    return found == marks.checks.end() ? std::nullopt : std::optional(found->verdict.grade());
}

void requireReportName(const std::filesystem::path& file)
{
    if (extensionOf(file) != "csv" && extensionOf(file) != "html")
        throw Error("the name of a report must end in .csv or .html");
}

void saveClassReport(const std::filesystem::path& file, std::span<const MarkedWork> marked, Progress progress)
{
    requireReportName(file);
    saveFiles({textFile(file, extensionOf(file) == "csv" ? csvOf(marked) : htmlOf(marked, progress))});
}

std::vector<std::filesystem::path> feedbackFilesIn(const std::filesystem::path& folder,
                                                   std::span<const MarkedWork> marked)
{
    QStringList names;
    std::vector<std::filesystem::path> files;
    for (const MarkedWork& work : marked) {
        const QString student = asFileName(work.submission.student);
        QString name = student;
        for (int copy = 2; names.contains(name, Qt::CaseInsensitive); ++copy)
            name = u"%1 %2"_s.arg(student, QString::number(copy));
        names << name;
        files.push_back(folder / toPath(name + u"-feedback.html"_s));
    }
    return files;
}

void saveFeedbackPages(const std::filesystem::path& folder, std::span<const MarkedWork> marked,
                       Progress progress)
{
    if (!QDir().mkpath(pathToQt(folder)))
        throw Error(concat("cannot make the folder ", nameOf(folder)));
    std::vector<OutputFile> files;
    for (const std::filesystem::path& file : feedbackFilesIn(folder, marked)) {
        progress.report(std::ssize(files), std::ssize(marked));
        const MarkedWork& work = marked[files.size()];
        files.push_back(textFile(file, pageOf(work.submission.student, sectionOf(work, 1))));
    }
    saveFiles(files);
}

} // namespace mazewright
