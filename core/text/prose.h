#pragma once

#include "grid/candidate.h"
#include "grid/cell.h"

#include <QString>
#include <QStringList>

namespace wings {

/// Text for the learner, before their choice of words is applied. Never holds a user's own text.
///
///     r3c6   {5r3c6}   {row 3} {column 6} {box 2}     live references
///     {pivot} {wing} {wings}, also with a capital     words that a setting changes
///     **bold**   [kill zone]   [sees](see)            emphasis, and links to the glossary
///
/// A blank line parts paragraphs.
class Prose {
public:
    Prose() = default;
    explicit Prose(QString markup) : m_markup(std::move(markup)) {}

    const QString& markup() const { return m_markup; }
    bool isEmpty() const { return m_markup.isEmpty(); }

    /// Adds a sentence to the last paragraph.
    Prose& add(const Prose& sentence) { return append(" ", sentence); }
    Prose& addLine(const Prose& line) { return append("\n", line); }
    Prose& addParagraph(const Prose& paragraph) { return append("\n\n", paragraph); }

    bool operator==(const Prose&) const = default;

private:
    Prose& append(const char* separator, const Prose& more);

    QString m_markup;
};

/// How a message is meant: as plain news, as praise, or as a warning.
enum class Mood { Neutral, Good, Bad };

QString markupOf(Cell cell);
QString markupOf(Digit digit);
QString markupOf(House house);
/// "5 in r3c6"
QString markupOf(Candidate candidate);
/// "r1c1, r1c2 and r1c3", and so for the other sets.
QString markupOf(CellSet cells);
QString markupOf(DigitSet digits);
QString markupOf(HouseSet houses);
/// "the 5 in r1c1 and r1c2", with a clause for each digit.
QString markupOf(const CandidateSet& candidates);
/// Up to ten, as a word.
QString markupOf(int number);
QString markupOf(const Prose& prose);

/// Fills a translated sentence: `say(Tr::tr("%1 loses its %2."), cell, digit)`.
template <class... Parts>
Prose say(const QString& sentence, const Parts&... parts)
{
    if constexpr (sizeof...(parts) == 0) {
        return Prose(sentence);
    } else {
        return Prose(sentence.arg(markupOf(parts)...));
    }
}

/// "a, b and c"
Prose allOf(const QStringList& items);
/// "3, 5 or 8"
Prose oneOf(DigitSet digits);
Prose oneOf(CellSet cells);

} // namespace wings
