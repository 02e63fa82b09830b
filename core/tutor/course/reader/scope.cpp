#include "tutor/course/reader/scope.h"

#include "grid/notation.h"
#include "tutor/course/reader/functions.h"

#include <QRegularExpression>

namespace wings::course {
namespace {

/// expression = term, then any number of (& or | or -) term
/// term       = cell, candidate, number, name, function(expression, ...) or (expression)
class ExpressionReader {
public:
    ExpressionReader(const Scope& scope, const QString& text, const Line& line)
        : m_scope(scope), m_line(line)
    {
        static const QRegularExpression token(R"([a-z0-9]+|\S)");
        for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
            m_tokens << match.captured();
        }
        // This bounds the depth of the recursion too.
        line.require(m_tokens.size() <= mostTokens, "too long an expression: name its parts");
    }

    Value read()
    {
        Value value = expression();
        m_line.require(m_tokens.isEmpty(), QString("unexpected '%1'").arg(m_tokens.value(0)));
        return value;
    }

private:
    static constexpr int mostTokens = 80;

    bool take(const char* token)
    {
        const bool isNext = m_tokens.value(0) == token;
        if (isNext) {
            m_tokens.removeFirst();
        }
        return isNext;
    }

    Value expression()
    {
        Value value = term();
        while (QStringList{"&", "|", "-"}.contains(m_tokens.value(0))) {
            const QChar operation = m_tokens.takeFirst().front();
            value = combine(value, operation, term(), m_line);
        }
        return value;
    }

    std::vector<Value> bracketed()
    {
        std::vector values{expression()};
        while (take(",")) {
            values.push_back(expression());
        }
        m_line.require(take(")"), "a bracket is not closed");
        return values;
    }

    Value term()
    {
        if (take("(")) {
            const std::vector<Value> values = bracketed();
            m_line.require(values.size() == 1, "unexpected ','");
            return values.front();
        }
        m_line.require(!m_tokens.isEmpty(), "an expression is missing or cut short");
        const QString word = m_tokens.takeFirst();
        return take("(") ? call(word, bracketed(), m_scope.position, m_line) : atom(word);
    }

    Value atom(const QString& word) const
    {
        if (const std::optional<Cell> cell = parseCell(word.toStdString())) {
            return {CellSet{*cell}};
        }
        if (const std::optional<Candidate> candidate = parseCandidate(word.toStdString())) {
            m_line.require(m_scope.position.has(*candidate),
                           QString("the board has no candidate %1").arg(word));
            return {CandidateSet{*candidate}};
        }
        bool isNumber = false;
        if (const int number = word.toInt(&isNumber); isNumber) {
            return {number};
        }
        if (word == "all") {
            return {allCells};
        }
        const auto found = m_scope.names.find(word);
        m_line.require(found != m_scope.names.end(), QString("unknown name '%1'").arg(word));
        return found->second;
    }

    const Scope& m_scope;
    const Line& m_line;
    QStringList m_tokens;
};

QString placeholderText(const Scope& scope, const QString& placeholder, const Line& line)
{
    const bool isEither = placeholder.startsWith("or ");
    const Value value = scope.evaluate(placeholder.mid(isEither ? 3 : 0), line);
    line.require(value.size() > 0, QString("<%1> comes to nothing").arg(placeholder));
    if (isEither) {
        const auto* digits = value.as<DigitSet>();
        return (digits ? oneOf(*digits) : oneOf(cellsOf(value, line))).markup();
    }
    return std::visit([](const auto& each) { return markupOf(each); }, value.content);
}

const QRegularExpression& placeholderPattern()
{
    static const QRegularExpression pattern("<([^<>]*)>");
    return pattern;
}

QString filled(const Scope& scope, const QString& text, const Line& line)
{
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : placeholderPattern().globalMatch(text)) {
        result += text.mid(done, match.capturedStart() - done);
        result += placeholderText(scope, match.captured(1), line);
        done = match.capturedEnd();
    }
    return result + text.mid(done);
}

} // namespace

Value Scope::evaluate(const QString& expression, const Line& line) const
{
    return ExpressionReader(*this, expression, line).read();
}

Value Scope::argument(const Line& line) const
{
    Value value = evaluate(line.arguments, line);
    line.require(value.size() > 0, QString("'%1' comes to nothing").arg(line.arguments));
    return value;
}

Prose Scope::prose(const Line& line) const
{
    static const QRegularExpression literal("[0-9<>]");
    const QString translation = line.translated();
    line.require(!QString(line.prose).remove(placeholderPattern()).contains(literal),
                 "prose takes its cells and digits from whole <placeholders>");
    const QString original = filled(*this, line.prose, line);
    try {
        return Prose(translation == line.prose ? original : filled(*this, translation, line));
    } catch (const ScriptError&) {
        // A translator's slip in a placeholder costs one sentence its translation, not the lesson.
        return Prose(original);
    }
}

} // namespace wings::course
