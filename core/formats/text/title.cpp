#include "formats/text/title.h"

#include <QRegularExpression>

namespace wings {
namespace {

constexpr qsizetype longestTitle = 80;

/// Without the empty fields of a spreadsheet around it, or the sign that opens a comment.
QString withoutEdges(QString text)
{
    static const QRegularExpression edges(
        QStringLiteral(R"(^(?:[\s,;:|"]|#(?!\d)|//)++|(?<![\s,;:|"])[\s,;:|"]++$)"));
    return text.remove(edges);
}

bool hasLetter(const QString& text)
{
    static const QRegularExpression letter(QStringLiteral(R"(\p{L})"));
    return text.contains(letter);
}

bool isNumber(const QString& text)
{
    static const QRegularExpression number(QStringLiteral(R"(^#?\d++$)"));
    return text.contains(number);
}

} // namespace

QString titleIn(const QString& text)
{
    static const QRegularExpression boilerplate(
        QStringLiteral(
            // A forum's frame, a link, and words that only lead up to the grid.
            R"(\bcode:|select all|://|:\s*$)"
            // A line of a program or of JSON.
            R"(|[\[{(=]\s*$|^\W*+\w++["']\s*+:|^\s*+[\]})])"
            // A table's header.
            R"(|^\W*+(?:sep=|(?:id|quizzes|puzzle|solution)s?"?\s*(?:[,;\t]|$)))"
            // What qqwing prints after a puzzle.
            R"(|^\s*+(?:number of|difficulty:|time:|\d++\. round:|\d++ puzzles? (?:generated|solved)))"
            R"(|solutions? to the puzzle|puzzle (?:has no solution|is not possible))"),
        QRegularExpression::CaseInsensitiveOption);
    const QString title = withoutEdges(text);
    const bool isName = title.size() <= longestTitle && (hasLetter(title) || isNumber(title));
    return isName && !text.contains(boilerplate) ? title : QString();
}

QString nameInComment(QString text)
{
    // A hash, a link, columns of figures, and qqwing's steps.
    static const QRegularExpression notWords(QStringLiteral(
        R"(^[0-9a-f]{12}\s|https?://\S*+|^(?:[\d.]*+[,;\t]){2,}+|\d++\. Round: .*+)"));
    const QString name = withoutEdges(text.remove(notWords));
    // A bare number beside a puzzle is a count or a rating.
    return hasLetter(name) || (isNumber(name) && text.contains(u'#')) ? name : QString();
}

} // namespace wings
