#include "ui/classroom/feedback.h"

#include "ui/output/run_frames.h"
#include "ui/system/qt_text.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QRegularExpression>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

struct Feedback {
    Q_DECLARE_TR_FUNCTIONS(Feedback)
};

QString messageHtml(const Verdict& verdict)
{
    // A room's address is not to be split between two lines.
    static const QRegularExpression gapInAddress(uR"((\d,) (?=\d+\)))"_s);
    return toQt(verdict.message).toHtmlEscaped().replace(gapInAddress, uR"(\1&nbsp;)"_s);
}

QString checkHtml(const Check& check, bool isAlone, const Theme& theme)
{
    const Grade grade = check.verdict.grade();
    QString html = isAlone
                       ? u"<p>"_s
                       : u"<p><b><span style='color: %1'>%2</span> %3</b><br>"_s.arg(
                             colourOf(grade, theme).name(), signOf(grade), toQt(check.name).toHtmlEscaped());
    html += messageHtml(check.verdict);
    if (const auto& line = check.verdict.line; line && grade != Grade::Passed)
        html += Feedback::tr("<br><i>%1, line %2:</i><br><code>%3</code>")
                    .arg(toQt(line->file).toHtmlEscaped(), QString::number(line->number),
                         toQt(line->text).toHtmlEscaped());
    return html + u"</p>\n"_s;
}

} // namespace

QString signOf(Grade grade)
{
    return QStringList{u"✓"_s, u"✓*"_s, u"?"_s, u"✗"_s}.at(static_cast<qsizetype>(grade));
}

QString wordOf(Grade grade)
{
    return QStringList{Feedback::tr("passed"), Feedback::tr("remark"), Feedback::tr("not judged"),
                       Feedback::tr("fault")}
        .at(static_cast<qsizetype>(grade));
}

QColor colourOf(Grade grade, const Theme& theme)
{
    return grade == Grade::Failed ? theme.problem : grade == Grade::NotJudged ? theme.accent : theme.start;
}

QString headlineOf(const Marks& marks)
{
    const auto count = [&marks](Grade grade) {
        return static_cast<int>(std::ranges::count_if(
            marks.checks, [grade](const Check& check) { return check.verdict.grade() == grade; }));
    };
    if (count(Grade::Failed) > 0)
        return count(Grade::Failed) == 1 ? Feedback::tr("One part to mend")
                                         : Feedback::tr("%L1 parts to mend").arg(count(Grade::Failed));
    if (!marks.verdict().hasPassed())
        return Feedback::tr("It could not be judged");
    return count(Grade::NotJudged) > 0 ? Feedback::tr("No fault found, but not all could be judged")
                                       : Feedback::tr("It follows the assignment");
}

QString feedbackHtml(const Marks& marks, const Theme& theme, const QString& picture)
{
    QString html;
    for (const Grade grade : {Grade::Failed, Grade::NotJudged, Grade::Remarked, Grade::Passed}) {
        for (const Check& check : marks.checks) {
            if (check.verdict.grade() == grade)
                html += checkHtml(check, marks.checks.size() == 1, theme);
        }
        if (grade == Grade::Failed)
            html += picture;
    }
    if (marks.runs > 0)
        html += u"<p>%1 %2</p>\n"_s.arg(
            marks.runs > 1 ? Feedback::tr("It was run %L1 times.").arg(marks.runs) : QString(),
            Feedback::tr("The run shown is with random.seed(%1), on %2 × %3 rooms.")
                .arg(marks.seed)
                .arg(marks.size.rows)
                .arg(marks.size.cols));
    return html;
}

QImage pictureOfFault(const Marks& marks)
{
    if (!marks.course || !marks.onAlgorithm.hasFailed())
        return {};
    const Design design = designAfter(*marks.course);
    Player player(recordingOf(*marks.course));
    player.seek(player.recording().steps);
    constexpr int pixels = 400;
    return RunFrames(design, player, player.step(), {.size = pixels, .withStack = true})
        .frameOf(player, &marks.onAlgorithm);
}

QString pictureHtml(const Marks& marks)
{
    const QImage picture = pictureOfFault(marks);
    if (picture.isNull())
        return {};
    QBuffer png;
    picture.save(&png, "png");
    return u"<p>%1<br><img alt='%2' src='data:image/png;base64,%3'></p>\n"_s.arg(
        Feedback::tr("This run is right up to here. The rooms where it goes wrong are framed."),
        Feedback::tr("The maze at the step that goes wrong"), QLatin1StringView(png.data().toBase64()));
}

} // namespace mazewright
