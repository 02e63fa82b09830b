#pragma once

#include "formats/text_source.h"

#include <deque>

namespace wings {

/// A line with what mail, chat and web pages do to text undone.
struct TextLine {
    /// Without quoting, code tags and invisible characters.
    QString text;
    /// The same, character for character, with every digit, space, dot, dash and bar in ASCII.
    QString symbols;
    qint64 number = 0;
    /// As it stands in the input.
    QString raw;

    /// These two have no text.
    bool startsXml = false;
    QString refusal;

    static TextLine from(const QString& raw, qint64 number);
    /// Adds a line that wrapping broke off this one.
    void append(const TextLine& rest, bool withSpace);
};

/// The lines of a source, with a look at those to come.
class LineQueue {
public:
    explicit LineQueue(TextSource& source) : m_source(source) {}

    std::optional<TextLine> take();
    /// The line `distance` past the next. Null at the end, and from XML or a refusal onwards.
    const TextLine* peek(std::size_t distance = 0);
    void skip(std::size_t count);

private:
    bool readAhead();

    TextSource& m_source;
    std::deque<TextLine> m_ahead;
};

} // namespace wings
