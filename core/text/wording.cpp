#include "text/wording.h"

#include "grid/notation.h"
#include "text/tr.h"

#include <QRegularExpression>

namespace wings {
namespace {

QString rowLetter(int row)
{
    return QChar('A' + row);
}

QString roleWord(const QString& token, RoleNames names)
{
    const bool hinge = names == RoleNames::HingePincer;
    const QString key = token.toLower();
    QString word = hinge ? Tr::tr("pincers") : Tr::tr("wings");
    if (key == "pivot") {
        word = hinge ? Tr::tr("hinge") : Tr::tr("pivot");
    } else if (key == "wing") {
        word = hinge ? Tr::tr("pincer") : Tr::tr("wing");
    }
    return key == token ? word : capitalised(word);
}

House houseNamed(const QString& kind, int number)
{
    if (kind == "row") {
        return House::row(number);
    }
    return kind == "column" ? House::column(number) : House::box(number);
}

/// Reads Prose markup from left to right.
class SpanReader {
public:
    explicit SpanReader(const Wording& wording) : m_wording(wording) {}

    std::vector<Span> read(const QString& markup)
    {
        readRun(markup, {});
        return std::move(m_spans);
    }

private:
    void readRun(const QString& markup, const QString& term)
    {
        static const QRegularExpression token(
            R"((?<bold>\*\*)|\b(?<cell>r[1-9]c[1-9])\b|\{(?<candidate>[1-9]r[1-9]c[1-9])\})"
            R"(|\{(?<house>row|column|box) (?<number>[1-9])\}|\{(?<role>[Pp]ivot|[Ww]ings?)\})"
            R"(|\[(?<shown>[^\[\]]+)\](?:\((?<term>[^()]+)\))?)");
        qsizetype done = 0;
        for (const QRegularExpressionMatch& match : token.globalMatch(markup)) {
            write({.text = markup.mid(done, match.capturedStart() - done), .term = term});
            readToken(match, term);
            done = match.capturedEnd();
        }
        write({.text = markup.mid(done), .term = term});
    }

    void readToken(const QRegularExpressionMatch& match, const QString& term)
    {
        if (match.hasCaptured("bold")) {
            m_bold = !m_bold;
        } else if (match.hasCaptured("cell")) {
            const Cell cell = *parseCell(match.captured("cell").toStdString());
            writeName(m_wording.nameOf(cell), {cell});
        } else if (match.hasCaptured("candidate")) {
            const auto [cell, digit] = *parseCandidate(match.captured("candidate").toStdString());
            writeName(Tr::tr("%1 in %2").arg(markupOf(digit), m_wording.nameOf(cell)), {cell});
        } else if (match.hasCaptured("house")) {
            const House house =
                houseNamed(match.captured("house"), match.captured("number").toInt() - 1);
            writeName(m_wording.nameOf(house), house.cells());
        } else if (match.hasCaptured("role")) {
            write({.text = roleWord(match.captured("role"), m_wording.roleNames), .term = term});
        } else {
            const QString shown = match.captured("shown");
            const QString key = match.hasCaptured("term") ? match.captured("term") : shown;
            readRun(shown, key.toLower().remove('{').remove('}'));
        }
    }

    void writeName(const QString& name, CellSet cells)
    {
        // Names with a comma of their own need something stronger between them in a list.
        const std::size_t count = m_spans.size();
        if (name.contains(',') && count > 1 && m_spans.back().text == ", " &&
            !m_spans[count - 2].cells.empty()) {
            m_spans.back().text = "; ";
        }
        const QString before = m_spans.empty() ? QString("\n") : m_spans.back().text;
        const bool opensSentence = before.endsWith('\n') || before.endsWith(". ");
        const bool isWords = name.contains(' ');
        write({.text = opensSentence && isWords ? capitalised(name) : name, .cells = cells});
    }

    void write(Span span)
    {
        if (!span.text.isEmpty()) {
            span.bold = m_bold;
            m_spans.push_back(std::move(span));
        }
    }

    Wording m_wording;
    std::vector<Span> m_spans;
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
    return SpanReader(*this).read(prose.markup());
}

QString Wording::plain(const Prose& prose) const
{
    QString text;
    for (const Span& span : spans(prose)) {
        text += span.text;
    }
    return text;
}

QString capitalised(QString text)
{
    if (!text.isEmpty()) {
        text[0] = text[0].toUpper();
    }
    return text;
}

} // namespace wings
