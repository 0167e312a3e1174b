#include "ui/output/missing_letters.h"

#include <mazewright/error.h>

#include <QCoreApplication>
#include <QGlyphRun>
#include <QPainterPath>
#include <QTextBoundaryFinder>
#include <QTextLayout>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

bool isMeantToBeBlank(char32_t code)
{
    return QChar::isSpace(code) || QChar::category(code) == QChar::Other_Format;
}

bool areDrawn(const QList<QGlyphRun>& runs)
{
    bool hasOutline = false;
    for (const QGlyphRun& run : runs) {
        // Glyph 0 is a font's box. macOS has a whole font of boxes.
        const QRawFont font = run.rawFont();
        if (!font.isValid() || run.glyphIndexes().contains(0) || font.familyName().contains(u"LastResort"))
            return false;
        for (const quint32 glyph : run.glyphIndexes())
            hasOutline = hasOutline || !font.pathForGlyph(glyph).isEmpty();
    }
    return hasOutline;
}

/// Each with its code, since a message cannot show the letter either.
QStringList missingLetters(const QString& text, const QFont& font)
{
    QStringList missing;
    QTextBoundaryFinder ends(QTextBoundaryFinder::Grapheme, text);
    for (qsizetype start = 0; ends.toNextBoundary() > 0; start = ends.position()) {
        const QString letter = text.mid(start, ends.position() - start);
        const char32_t code = letter.toUcs4().constFirst();
        QTextLayout layout(letter, font);
        layout.beginLayout();
        layout.createLine();
        layout.endLayout();
        if (!isMeantToBeBlank(code) && !areDrawn(layout.glyphRuns()))
            missing << u"%1 (U+%2)"_s.arg(letter,
                                          QString::number(code, 16).toUpper().rightJustified(4, u'0'));
    }
    missing.removeDuplicates();
    return missing;
}

} // namespace

void checkLetters(const QString& text, const QFont& font)
{
    constexpr qsizetype mostNamed = 5;
    const QStringList missing = missingLetters(text, font);
    if (missing.isEmpty())
        return;
    const QString list =
        missing.mid(0, mostNamed).join(u", "_s) + (missing.size() > mostNamed ? u", …"_s : QString());
    throw Error(
        QCoreApplication::translate(
            "letters",
            "no font on this computer can print %1 in \"%2\"; leave that out, or install a font that can")
            .arg(list, text)
            .toStdString());
}

} // namespace mazewright
