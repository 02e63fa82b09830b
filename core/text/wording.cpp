#include "text/wording.h"

#include "text/tr.h"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace wings {
namespace {

QString rowLetter(int row)
{
    return QChar('A' + row);
}

/// For `pivot`, `wing` or `wings`, perhaps with a capital.
std::optional<QString> roleWord(QStringView token, RoleNames names)
{
    const bool hinge = names == RoleNames::HingePincer;
    QString word;
    if (token == u"pivot" || token == u"Pivot") {
        word = hinge ? Tr::tr("hinge") : Tr::tr("pivot");
    } else if (token == u"wing" || token == u"Wing") {
        word = hinge ? Tr::tr("pincer") : Tr::tr("wing");
    } else if (token == u"wings" || token == u"Wings") {
        word = hinge ? Tr::tr("pincers") : Tr::tr("wings");
    } else {
        return std::nullopt;
    }
    return token.front().isUpper() ? capitalised(word) : word;
}

/// From 0, for a figure from 1 to 9.
std::optional<int> indexOfFigure(QChar figure)
{
    return figure >= u'1' && figure <= u'9' ? std::optional(figure.unicode() - u'1') : std::nullopt;
}

constexpr qsizetype cellTokenSize = 4;

/// For `r3c6`.
std::optional<Cell> cellOfToken(QStringView token)
{
    if (token.size() != cellTokenSize || token[0] != u'r' || token[2] != u'c') {
        return std::nullopt;
    }
    const std::optional<int> row = indexOfFigure(token[1]);
    const std::optional<int> column = indexOfFigure(token[3]);
    return row && column ? std::optional(Cell::at(*row, *column)) : std::nullopt;
}

/// For `row 3`, `column 6` or `box 2`.
std::optional<House> houseOfToken(QStringView token)
{
    constexpr std::array<QStringView, 3> kinds{u"row ", u"column ", u"box "};
    const std::optional<int> number = indexOfFigure(token.back());
    const auto kind = std::ranges::find(kinds, token.chopped(1)) - kinds.begin();
    return number && kind < std::ssize(kinds)
               ? std::optional(House::fromIndex(9 * static_cast<int>(kind) + *number))
               : std::nullopt;
}

bool isWordAt(QStringView text, qsizetype at)
{
    return at >= 0 && at < text.size() && text[at].unicode() < 128 &&
           (text[at].isLetterOrNumber() || text[at] == u'_');
}

/// What lies between `open`, with which the text starts, and `close`. Empty if the text does not
/// start so, or if there is a second `open` within.
QStringView bracketedAtStart(QStringView text, QChar open, QChar close)
{
    const qsizetype end = text.startsWith(open) ? text.indexOf(close) : -1;
    const QStringView within = end < 0 ? QStringView() : text.sliced(1, end - 1);
    return within.contains(open) ? QStringView() : within;
}

/// Reads Prose markup from left to right. What is no token of it stays as it is.
class SpanReader {
public:
    /// It fills `spans`, if there are any to fill, as well as making the plain text.
    SpanReader(const Wording& wording, std::vector<Span>* spans)
        : m_wording(wording), m_spans(spans)
    {
    }

    QString read(const QString& markup)
    {
        m_text.reserve(markup.size() + 16);
        readRun(markup, {});
        return std::move(m_text);
    }

private:
    void readRun(QStringView markup, const QString& term)
    {
        for (qsizetype at = 0; at < markup.size();) {
            const QChar symbol = markup[at];
            const bool mayBeToken = symbol == u'*' || symbol == u'{' || symbol == u'[' ||
                                    (symbol == u'r' && !isWordAt(markup, at - 1));
            if (const qsizetype size =
                    mayBeToken ? readToken(markup.first(at), markup.sliced(at), term) : 0) {
                markup = markup.sliced(at + size);
                at = 0;
            } else {
                ++at;
            }
        }
        write(markup, {}, term);
    }

    /// If `rest` starts with a token, writes what is `before` it and then the token, and gives its
    /// size. Else 0.
    qsizetype readToken(QStringView before, QStringView rest, const QString& term)
    {
        if (rest.startsWith(u"**")) {
            write(before, {}, term);
            m_bold = !m_bold;
            return 2;
        }
        if (const auto cell = cellOfToken(rest.left(cellTokenSize));
            cell && !isWordAt(rest, cellTokenSize)) {
            write(before, {}, term);
            writeName(m_wording.nameOf(*cell), {*cell});
            return cellTokenSize;
        }
        if (const QStringView token = bracketedAtStart(rest, u'{', u'}'); !token.empty()) {
            return readReference(before, token, term) ? token.size() + 2 : 0;
        }
        const QStringView shown = bracketedAtStart(rest, u'[', u']');
        if (shown.empty()) {
            return 0;
        }
        write(before, {}, term);
        const QStringView key = bracketedAtStart(rest.sliced(shown.size() + 2), u'(', u')');
        readRun(shown, (key.empty() ? shown : key).toString().toLower().remove('{').remove('}'));
        return shown.size() + 2 + (key.empty() ? 0 : key.size() + 2);
    }

    /// The same for what stood in braces.
    bool readReference(QStringView before, QStringView token, const QString& term)
    {
        if (const auto cell = cellOfToken(token.sliced(1)); cell && indexOfFigure(token.front())) {
            write(before, {}, term);
            writeName(Tr::tr("%1 in %2").arg(token.first(1), m_wording.nameOf(*cell)), {*cell});
        } else if (const std::optional<House> house = houseOfToken(token)) {
            write(before, {}, term);
            writeName(m_wording.nameOf(*house), house->cells());
        } else if (const std::optional<QString> word = roleWord(token, m_wording.roleNames)) {
            write(before, {}, term);
            write(*word, {}, term);
        } else {
            return false;
        }
        return true;
    }

    void writeName(const QString& name, CellSet cells)
    {
        // Names with a comma of their own need something stronger between them in a list.
        if (m_nameEnd && QStringView(m_text).sliced(*m_nameEnd) == u", " && name.contains(',')) {
            m_text[*m_nameEnd] = u';';
            if (m_spans) {
                m_spans->back().text.replace(u',', u';');
            }
        }
        const bool opensSentence =
            m_text.isEmpty() || m_text.endsWith(u'\n') || m_text.endsWith(u". ");
        write(opensSentence && name.contains(' ') ? capitalised(name) : name, cells, {});
        m_nameEnd = m_text.size();
    }

    void write(QStringView text, CellSet cells, const QString& term)
    {
        m_text += text;
        if (m_spans && !text.empty()) {
            m_spans->push_back({text.toString(), m_bold, cells, term});
        }
    }

    Wording m_wording;
    std::vector<Span>* m_spans;
    QString m_text;
    /// Where the latest name of a cell or house ends in the text.
    std::optional<qsizetype> m_nameEnd;
    bool m_bold = false;
};

} // namespace

QString Wording::nameOf(Cell cell) const
{
    switch (cellNames) {
    case CellNames::Lettered:
        return rowLetter(cell.row()) + QString::number(cell.column() + 1);
    case CellNames::Spoken:
        return Tr::tr("row %1, column %2").arg(cell.row() + 1).arg(cell.column() + 1);
    case CellNames::RowColumn:
        break;
    }
    return markupOf(cell);
}

QString Wording::nameOf(House house) const
{
    const QString number = QString::number(house.number() + 1);
    switch (house.kind()) {
    case House::Kind::Row:
        return Tr::tr("row %1").arg(cellNames == CellNames::Lettered ? rowLetter(house.number())
                                                                     : number);
    case House::Kind::Column:
        return Tr::tr("column %1").arg(number);
    case House::Kind::Box:
        break;
    }
    return Tr::tr("box %1").arg(number);
}

QString Wording::rowLabel(int row) const
{
    if (cellNames == CellNames::Lettered) {
        return rowLetter(row);
    }
    return QString(cellNames == CellNames::RowColumn ? "r%1" : "%1").arg(row + 1);
}

QString Wording::columnLabel(int column) const
{
    return QString(cellNames == CellNames::RowColumn ? "c%1" : "%1").arg(column + 1);
}

std::vector<Span> Wording::spans(const Prose& prose) const
{
    std::vector<Span> all;
    SpanReader(*this, &all).read(prose.markup());
    return all;
}

QString Wording::plain(const Prose& prose) const
{
    return SpanReader(*this, nullptr).read(prose.markup());
}

QString capitalised(QString text)
{
    if (!text.isEmpty()) {
        text[0] = text[0].toUpper();
    }
    return text;
}

} // namespace wings
