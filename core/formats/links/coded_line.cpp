#include "formats/links/coded_line.h"

#include "formats/links/library_line.h"
#include "formats/links/links.h"
#include "formats/links/sudoku_coach.h"
#include "formats/read_error.h"

#include <QRegularExpression>

namespace wings {
namespace {

/// Bounds on the search for pieces; a library line that strikes every candidate is within them.
constexpr std::size_t mostPieces = 64;
constexpr qsizetype mostWrappedLength = 4096;

bool mayBePiece(const QString& symbols)
{
    static const QRegularExpression piece(
        QStringLiteral(R"(^\s*+(?:[\w&=.+/%?-]++|[\d\s.+:]++=?)\s*$)"));
    static const QRegularExpression ownPuzzle(
        QStringLiteral(R"(^\s*+(?::\d{4}|SCv|S9B|[\d.]{81}))"));
    return symbols.contains(piece) && !symbols.contains(ownPuzzle);
}

/// A line and as many of the next as have been tried with it. None is taken until keep().
class Unwrapping {
public:
    Unwrapping(TextLine line, LineQueue& following)
        : m_line(std::move(line)), m_following(following)
    {
    }

    const QString& symbols() const { return m_line.symbols; }
    void keep() { m_following.skip(m_pieces); }

    template <class Test>
    bool extendIf(Test belongs)
    {
        const bool hasRoom = m_pieces < mostPieces && symbols().size() < mostWrappedLength;
        const TextLine* next = hasRoom ? m_following.peek(m_pieces) : nullptr;
        if (!next || !belongs(next->symbols)) {
            return false;
        }
        m_line.append(*next, endsWithDeletion(symbols()));
        ++m_pieces;
        return true;
    }

    /// Adds the pieces without which the code would read wrongly, or not at all.
    void extendOpenEnd()
    {
        static const QRegularExpression openEnded(
            QStringLiteral(R"(SCv7_32_|^[^:]*?(?:\+\d[\d.+]*+|[\d.+]{9}:[\d\s]*+)$)"));
        const auto continues = [this](const QString& next) {
            return continuesSudokuCoach(symbols(), next) || continuesLibraryLine(symbols(), next);
        };
        // The test comes first, since a look at the next line makes a pipe wait for it.
        while (symbols().size() < mostWrappedLength && symbols().contains(openEnded) &&
               extendIf(continues)) {
        }
    }

private:
    TextLine m_line;
    LineQueue& m_following;
    std::size_t m_pieces = 0;
};

} // namespace

std::optional<Draft> readCode(const QString& symbols)
{
    std::optional<Draft> draft = readLink(symbols);
    return draft ? draft : readLibraryLine(symbols);
}

std::optional<Draft> readCodedLine(const TextLine& line, LineQueue& following)
{
    Unwrapping code(line, following);
    std::optional<ReadError> firstError;
    do {
        code.extendOpenEnd();
        try {
            if (std::optional<Draft> draft = readCode(code.symbols())) {
                code.keep();
                return draft;
            }
            break;
        } catch (const ReadError& error) {
            firstError = firstError.value_or(error);
        }
    } while (code.extendIf(mayBePiece));
    if (firstError) {
        throw ReadError{*firstError};
    }
    return std::nullopt;
}

} // namespace wings
