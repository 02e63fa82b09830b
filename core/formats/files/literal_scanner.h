#pragma once

#include "formats/text_line.h"

#include <QJsonValue>
#include <QRegularExpression>

namespace wings {

/// Finds the bracketed values that start on a line: JSON, and the lists, tuples and dictionaries
/// of Python, JavaScript and C, which it respells for Qt's JSON reader. It takes no line from the
/// queue, and looks no further than `mostBytes` and `deepestNesting`.
class LiteralScanner {
public:
    LiteralScanner(const TextLine& line, LineQueue& following);

    /// The next value that starts on the line where the last one ended.
    std::optional<QJsonValue> next();
    /// How many of the following lines the values so far reach into.
    std::size_t linesUsed() const { return m_linesUsed; }
    /// The text that has been passed over between them.
    const QString& outside() const { return m_outside; }

private:
    /// Nothing at the end of the line, unless it may go on to the next.
    std::optional<QString> nextToken(bool mayGoOn);
    std::optional<QJsonValue> readFrom(const QString& opener);

    LineQueue& m_following;
    QString m_text;
    QRegularExpressionMatchIterator m_tokens;
    std::size_t m_linesUsed = 0;
    qsizetype m_length = 0;
    QString m_outside;
};

} // namespace wings
