#include "ui/output/paper.h"

#include <mazewright/error.h>

#include <QCoreApplication>
#include <QLocale>
#include <QMap>
#include <QRegularExpression>

#include <cmath>
#include <optional>

namespace mazewright {
namespace {

struct PaperWords {
    Q_DECLARE_TR_FUNCTIONS(PaperWords)
};

// In millimetres: a playing card, and more than A0.
constexpr double shortestPaper = 60;
constexpr double longestPaper = 2000;

/// Not by Qt's keys, whose "B5" is the Japanese size.
std::optional<QPageSize> standardPaper(const QString& name)
{
    using enum QPageSize::PageSizeId;
    static const QMap<QByteArray, QPageSize::PageSizeId> papers{
        {"a0", A0}, {"a1", A1},         {"a2", A2},       {"a3", A3},          {"a4", A4},
        {"a5", A5}, {"a6", A6},         {"a7", A7},       {"b0", B0},          {"b1", B1},
        {"b2", B2}, {"b3", B3},         {"b4", B4},       {"b5", B5},          {"b6", B6},
        {"b7", B7}, {"letter", Letter}, {"legal", Legal}, {"tabloid", Tabloid}};
    const auto found = papers.find(name.trimmed().toLower().toUtf8());
    return found != papers.end() ? std::optional(QPageSize(*found)) : std::nullopt;
}

/// The size is not valid if the name is no width and height.
QPageSize measuredPaper(const QString& name)
{
    // The unit may follow both numbers, as in 6" x 9".
    static const QRegularExpression measures(QStringLiteral(
        "^\\s*([\\d.]+)\\s*(mm|cm|in|\")?\\s*[x×]\\s*([\\d.]+)\\s*(mm|cm|in|\")?(?:(?<=in)ch(?:es)?)?\\s*$"));
    const QRegularExpressionMatch match = measures.match(name.toLower());
    const QString unit = match.captured(4);
    if (!match.hasMatch() || (!match.captured(2).isEmpty() && match.captured(2) != unit))
        return {};
    const QSizeF size(match.captured(1).toDouble(), match.captured(3).toDouble());
    if (unit == u"in" || unit == u"\"")
        return QPageSize(size, QPageSize::Inch, {}, QPageSize::ExactMatch);
    return QPageSize(unit == u"cm" ? size * 10 : size, QPageSize::Millimeter, {}, QPageSize::ExactMatch);
}

} // namespace

QPageSize usualPaper()
{
    return {QLocale().measurementSystem() == QLocale::ImperialUSSystem ? QPageSize::Letter : QPageSize::A4};
}

QPageSize paperNamed(const QString& name)
{
    const QPageSize paper = standardPaper(name).value_or(measuredPaper(name));
    const QSizeF size = paper.size(QPageSize::Millimeter);
    if (std::min(size.width(), size.height()) < shortestPaper ||
        std::max(size.width(), size.height()) > longestPaper)
        throw Error(
            PaperWords::tr("\"%1\" is no paper size; give A0 to A7, B0 to B7, Letter, Legal, Tabloid, or "
                           "a width and a height from %2 to %3 mm, such as 150x200mm or 6x9in")
                .arg(name, QString::number(shortestPaper), QString::number(longestPaper))
                .toStdString());
    return paper;
}

QString warningOnLine(double width)
{
    // Rounded down, so that it never reads as the limit itself.
    const double points = std::floor(width / millimetresPerPoint * 100 + 1e-6) / 100;
    const double least = std::round(finestPrintedLine / millimetresPerPoint * 100) / 100;
    return points < least ? PaperWords::tr("lines are only %L1 pt wide, and under %L2 pt they may not print")
                                .arg(points, 0, 'f', 2)
                                .arg(least)
                          : QString();
}

} // namespace mazewright
