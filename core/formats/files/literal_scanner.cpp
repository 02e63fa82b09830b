#include "formats/files/literal_scanner.h"

#include "formats/draft.h"
#include "formats/read_error.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <vector>

namespace wings {
namespace {

/// Comments match too, outside the group. A string that is never closed takes the rest of its line,
/// which is then not searched again from each quote.
const QRegularExpression& literalTokens()
{
    static const QRegularExpression tokens(
        QStringLiteral(R"(#.*|(?<!:)//.*|/\*.{0,200}?\*/)"
                       R"(|("(?:[^"\\]++|\\.)*+"?|'(?:[^'\\]++|\\.)*+'?|[^\s,:"'\[\]{}()]++|\S))"));
    return tokens;
}

bool isOneOf(QStringView marks, const QString& token)
{
    return token.size() == 1 && marks.contains(token[0]);
}

/// A string, a number or a bare word, as JSON spells it.
QString jsonScalar(QString token)
{
    static const QRegularExpression plain(
        QStringLiteral(R"(^(?:-?(?:0|[1-9]\d{0,4})(?:\.\d++)?|true|false|".*")$)"));
    // NumPy prints a float that is whole as `5.`
    if (token.size() == 2 && token[0].isDigit() && token[1] == u'.') {
        token.chop(1);
    }
    if (token.contains(plain)) {
        return token;
    }
    if (isNullWord(token) || token == u"True" || token == u"False") {
        return isNullWord(token) ? QStringLiteral("null") : token.toLower();
    }
    if (token.size() > 1 && token.startsWith(u'\'')) {
        token =
            token.sliced(1, token.size() - 2).replace(QStringLiteral("\\'"), QStringLiteral("'"));
    }
    return u'"' + token.remove(u'\\').replace(u'"', QStringLiteral("\\\"")) + u'"';
}

/// The JSON for a run of tokens. Every bracket opens a list, until a colon shows it to be an
/// object.
class Respelling {
public:
    bool isWhole() const { return m_openers.empty(); }
    const QString& json() const { return m_json; }

    /// False if the token cannot come next.
    bool add(const QString& token)
    {
        if (isOneOf(u"]})", token)) {
            close();
        } else if (token == u":") {
            return makeKey();
        } else if (token == u",") {
            m_json += m_endsValue ? u"," : u"null,";
            m_endsValue = false;
        } else {
            return addValue(token);
        }
        return true;
    }

private:
    void close()
    {
        if (m_json.endsWith(u',')) {
            m_json.chop(1);
        }
        m_json += m_json[m_openers.back()] == u'{' ? u'}' : u']';
        m_openers.pop_back();
        m_endsValue = true;
    }

    bool makeKey()
    {
        if (!m_endsValue || m_json.endsWith(u']') || m_json.endsWith(u'}')) {
            return false;
        }
        if (m_json[m_scalarStart] != u'"') {
            m_json.insert(m_scalarStart, u'"').append(u'"');
        }
        m_json[m_openers.back()] = u'{';
        m_json += u':';
        m_endsValue = false;
        return true;
    }

    bool addValue(const QString& token)
    {
        const bool opens = isOneOf(u"[{(", token);
        // NumPy prints its numbers and rows with no commas. Words with none between them are prose.
        if (m_endsValue && (m_json.endsWith(u'"') || !(opens || token[0].isDigit()))) {
            return false;
        }
        m_json += m_endsValue ? u"," : u"";
        m_endsValue = !opens;
        if (opens) {
            m_openers.push_back(m_json.size());
        } else {
            m_scalarStart = m_json.size();
        }
        m_json += opens ? QStringLiteral("[") : jsonScalar(token);
        return std::ssize(m_openers) <= deepestNesting;
    }

    QString m_json;
    std::vector<qsizetype> m_openers;
    qsizetype m_scalarStart = 0;
    bool m_endsValue = false;
};

} // namespace

LiteralScanner::LiteralScanner(const TextLine& line, LineQueue& following)
    : m_following(following), m_text(line.text)
{
    // Prose before the first bracket may have an apostrophe, which starts no string.
    static const QRegularExpression opener(QStringLiteral(R"([\[{(]|$)"));
    const qsizetype start = line.symbols.indexOf(opener);
    m_outside = line.symbols.first(start);
    m_tokens = literalTokens().globalMatch(line.symbols, start);
}

std::optional<QJsonValue> LiteralScanner::next()
{
    const std::size_t line = m_linesUsed;
    while (const std::optional<QString> token = nextToken(false)) {
        if (!isOneOf(u"[{(", *token)) {
            m_outside += u' ' + *token;
        } else if (std::optional<QJsonValue> value = readFrom(*token);
                   value || m_linesUsed > line) {
            return value;
        }
    }
    return std::nullopt;
}

std::optional<QString> LiteralScanner::nextToken(bool mayGoOn)
{
    while (true) {
        while (m_tokens.hasNext()) {
            const QRegularExpressionMatch match = m_tokens.next();
            if (const QString token = match.captured(1); !token.isEmpty()) {
                // A name keeps its own dashes and digits.
                const qsizetype inner = token.size() - 2;
                return inner > Digit::count && token.startsWith(u'"')
                           ? u'"' + m_text.sliced(match.capturedStart() + 1, inner) + u'"'
                           : token;
            }
        }
        const TextLine* line =
            mayGoOn && m_length <= mostBytes ? m_following.peek(m_linesUsed) : nullptr;
        if (!line) {
            return std::nullopt;
        }
        ++m_linesUsed;
        m_length += line->text.size() + 1;
        m_text = line->text;
        m_tokens = literalTokens().globalMatch(line->symbols);
    }
}

std::optional<QJsonValue> LiteralScanner::readFrom(const QString& opener)
{
    Respelling respelling;
    std::optional<QString> token = opener;
    while (token && respelling.add(*token) && !respelling.isWhole()) {
        token = nextToken(true);
    }
    const QJsonDocument document = QJsonDocument::fromJson(respelling.json().toUtf8());
    if (document.isNull()) {
        m_outside += respelling.json();
        return std::nullopt;
    }
    return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
}

} // namespace wings
