#include "formats/text_line.h"

#include "formats/draft.h"
#include "formats/read_error.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace wings {
namespace {

bool needsNoTidying(QChar symbol)
{
    const char16_t code = symbol.unicode();
    return code >= u' ' && code <= u'~' && code != u'>' && code != u'[' && code != u'`' &&
           code != u'&';
}

/// Word processors make one character of three dots. Where that could not be decoded, it is known
/// by leaving a row or a puzzle just so many cells short.
bool lacksEllipses(const QString& text)
{
    static const QRegularExpression cellsOnly(QStringLiteral(R"(^[\d.| \x{fffd}]++$)"));
    const qsizetype lost = text.count(QChar::ReplacementCharacter);
    if (lost == 0 || !text.contains(cellsOnly)) {
        return false;
    }
    const qsizetype digits = std::ranges::count_if(text, [](QChar each) { return each.isDigit(); });
    const qsizetype cells = digits + text.count(u'.') + 3 * lost;
    return cells == 9 || (cells == Cell::count && digits >= fewestClues && text.contains(u'.'));
}

QString tidied(QString text)
{
    static const QRegularExpression quoting(QStringLiteral(R"(^(?:\p{Zs}*+[A-Z]{0,3}>)++\p{Zs}?)"));
    static const QRegularExpression markup(
        QStringLiteral(R"(\[/?(?:code|quote|pre|tt|b|i|u|color|size|font|url)(?:=[^\]/]{0,40})?\])"
                       R"(|</?(?:pre|code|tt|p|br|b|div|span)\b[^<>]{0,200}>|^```\w*$|`)"
                       R"(|\x1b\[[0-9;]*m|[\p{Cf}\x00-\x08\x0e-\x1f])"),
        QRegularExpression::CaseInsensitiveOption);
    if (lacksEllipses(text)) {
        text.replace(QChar::ReplacementCharacter, u'…');
    }
    return text.remove(markup)
        .remove(quoting)
        .replace(u'…', QStringLiteral("..."))
        .replace(QStringLiteral("&nbsp;"), QStringLiteral(" "))
        .replace(QStringLiteral("&amp;"), QStringLiteral("&"));
}

QChar asciiFor(QChar symbol)
{
    const char16_t code = symbol.unicode();
    if (code <= u'~') {
        return symbol;
    }
    if (code >= u'！' && code <= u'～') {
        return QChar(code - u'！' + u'!');
    }
    if (symbol.isDigit()) {
        return QChar(u'0' + symbol.digitValue());
    }
    // What could not be decoded is most often a space or a blank, which a space can stand for.
    if (symbol.isSpace() || symbol == QChar::ReplacementCharacter) {
        return u' ';
    }
    if (QStringView(u"│┃║┆┇┊┋╎╏¦‖∣").contains(symbol)) {
        return u'|';
    }
    if (symbol.category() == QChar::Punctuation_Dash || QStringView(u"−─━═").contains(symbol)) {
        return u'-';
    }
    if (QStringView(u"·•∙⋅・。□").contains(symbol)) {
        return u'.';
    }
    if (QStringView(u"‘’´").contains(symbol)) {
        return u'\'';
    }
    const bool drawsBoxes = code >= u'─' && code <= u'╿';
    return drawsBoxes ? u'+' : symbol;
}

} // namespace

TextLine TextLine::from(const QString& raw, qint64 number)
{
    if (std::ranges::all_of(raw, needsNoTidying)) {
        return {raw, raw, number, raw};
    }
    const QString text = tidied(raw);
    QString symbols = text;
    std::ranges::transform(symbols, symbols.begin(), asciiFor);
    return {text, symbols, number, raw};
}

void TextLine::append(const TextLine& rest, bool withSpace)
{
    const QString gap = withSpace ? QStringLiteral(" ") : QString();
    for (const auto part : {&TextLine::text, &TextLine::symbols}) {
        QString start = (this->*part).trimmed();
        // Mail marks a break of its own making with an equals sign.
        if (start.endsWith(u'=') || start.endsWith(u'＝')) {
            start.chop(1);
        }
        this->*part = start + gap + (rest.*part).trimmed();
    }
}

std::optional<TextLine> LineQueue::take()
{
    if (m_ahead.empty() && !readAhead()) {
        return std::nullopt;
    }
    TextLine line = std::move(m_ahead.front());
    m_ahead.pop_front();
    return line;
}

const TextLine* LineQueue::peek(std::size_t distance)
{
    // Nothing is read past such a line, so only the last can be one.
    const auto isBarrier = [](const TextLine& line) {
        return line.startsXml || !line.refusal.isEmpty();
    };
    while (m_ahead.size() <= distance) {
        if ((!m_ahead.empty() && isBarrier(m_ahead.back())) || !readAhead()) {
            return nullptr;
        }
    }
    return isBarrier(m_ahead[distance]) ? nullptr : &m_ahead[distance];
}

void LineQueue::skip(std::size_t count)
{
    m_ahead.erase(m_ahead.begin(), m_ahead.begin() + static_cast<std::ptrdiff_t>(count));
}

bool LineQueue::readAhead()
{
    try {
        const bool startsXml = m_source.reachesXml();
        const qint64 number = m_source.lineNumber();
        if (startsXml) {
            m_ahead.push_back({.number = number, .startsXml = true});
        } else if (std::optional<QString> raw = m_source.readLine()) {
            m_ahead.push_back(TextLine::from(*raw, number));
        } else {
            return false;
        }
    } catch (const ReadError& error) {
        m_ahead.push_back({.number = m_source.lineNumber(), .refusal = error.reason});
    }
    return true;
}

} // namespace wings
