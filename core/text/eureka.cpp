#include "text/eureka.h"

#include "text/tr.h"

#include <QRegularExpression>

namespace wings {
namespace {

/// r1c23, r45c5. The cells lie in one line, or else are listed.
QString cellsInEureka(CellSet cells)
{
    QString rows;
    QString columns;
    QStringList each;
    for (const Cell cell : cells) {
        const QString row = QString::number(cell.row() + 1);
        const QString column = QString::number(cell.column() + 1);
        rows += rows.contains(row) ? QString() : row;
        columns += columns.contains(column) ? QString() : column;
        each << u'r' + row + u'c' + column;
    }
    return rows.size() == 1 || columns.size() == 1 ? u'r' + rows + u'c' + columns : each.join(u',');
}

const QString& cellsPattern()
{
    static const QString pattern(
        R"((?:r[1-9]+c[1-9]+|b[1-9]p[1-9]+)(?:[,|&](?:r[1-9]+c[1-9]+|b[1-9]p[1-9]+))*)");
    return pattern;
}

CellSet cellsFromEureka(const QString& text)
{
    static const QRegularExpression part("([rb])([1-9]+)[cp]([1-9]+)");
    CellSet cells;
    for (const QRegularExpressionMatch& match : part.globalMatch(text)) {
        for (const QChar first : match.captured(2)) {
            for (const QChar second : match.captured(3)) {
                const int a = first.digitValue() - 1;
                const int b = second.digitValue() - 1;
                cells.insert(match.captured(1) == u'r'
                                 ? Cell::at(a, b)
                                 : Cell::at(a / 3 * 3 + b / 3, a % 3 * 3 + b % 3));
            }
        }
    }
    return cells;
}

/// Takes `r1c2<>5` and `-5r1c2`, any number of each.
CandidateSet strikesFromEureka(const QString& text)
{
    static const QRegularExpression strike(
        QString(R"(-\(?([1-9]+)\)?(%1)|(%1)(?:<>|!=|≠)([1-9]+))").arg(cellsPattern()));
    CandidateSet strikes;
    for (const QRegularExpressionMatch& match : strike.globalMatch(text)) {
        for (const QChar digit : match.captured(1) + match.captured(4)) {
            strikes.insert(Digit(digit.digitValue()),
                           cellsFromEureka(match.captured(2) + match.captured(3)));
        }
    }
    return strikes;
}

/// Adds the nodes of one term, such as `(5=3)r1c2`. With no digit, it has that of the node before.
QString addTerm(WrittenChain& chain, QString digits, CellSet cells, const QString& term)
{
    if (digits.isEmpty() && !chain.nodes.empty()) {
        digits = QString::number(chain.nodes.back().digit.value());
    }
    static const QRegularExpression singles("^[1-9]([=-][1-9])*$");
    if (digits.isEmpty()) {
        return Tr::tr("The first cell has no digit in front of it. A chain looks like (5=3)r1c2 - "
                      "(3)r1c5 = (3)r4c5.");
    }
    if (!singles.match(digits).hasMatch() || (digits.size() > 1 && !cells.hasOne())) {
        return Tr::tr("“%1” is a set of several digits, which I cannot check as part of a chain. "
                      "“Is this a wing?” can judge its cells.")
            .arg(term);
    }
    for (const QChar sign : digits) {
        if (sign.isDigit()) {
            chain.nodes.emplace_back(Digit(sign.digitValue()), cells);
        } else {
            chain.eitherOrs.push_back(sign == u'=');
        }
    }
    return {};
}

/// In lower case, with plain dashes and arrows, and without a name in front or any space.
QString tidiedEureka(const QString& text)
{
    static const QRegularExpression dashes(R"([\x{2010}-\x{2015}\x{2212}])");
    static const QRegularExpression arrows(R"(=+>|->|[\x{21D2}\x{2192}])");
    static const QRegularExpression noise(R"(^[^:=]*:|[\s`*]|\.$)");
    return text.toLower().trimmed().replace(dashes, "-").replace(arrows, "⇒").remove(noise);
}

} // namespace

QString eurekaOf(std::span<const ChainNode> nodes, const CandidateSet& strikes)
{
    QString line;
    for (std::size_t at = 0; at < nodes.size(); ++at) {
        const QChar sign = at % 2 == 1 ? u'=' : u'-';
        const bool staysInCell =
            at > 0 && !nodes[at].isGroup() && nodes[at - 1].cells == nodes[at].cells;
        const QString end =
            QString::number(nodes[at].digit.value()) + u')' + cellsInEureka(nodes[at].cells);
        if (staysInCell) {
            line = line.left(line.lastIndexOf(u')')) + sign + end;
        } else {
            line += (at > 0 ? QString(" %1 (").arg(sign) : QString("(")) + end;
        }
    }
    QStringList struck;
    for (const Digit digit : strikes.digits()) {
        struck << cellsInEureka(strikes.cellsWith(digit)) + "<>" + QString::number(digit.value());
    }
    return struck.empty() ? line : line + " => " + struck.join(", ");
}

QString eurekaOf(const Deduction& step, const Proof& proof)
{
    Chain nodes = step.chain;
    if (nodes.empty() && step.technique != Technique::Net) {
        nodes = chainAlong(proof);
    }
    return nodes.empty() ? QString() : eurekaOf(nodes, step.strikes);
}

std::variant<WrittenChain, QString> readEureka(const QString& text)
{
    static const QRegularExpression term(
        QString(
            R"((?:\((?<inner>[1-9=-]+)\)|(?<outer>[1-9]+))?(?<cells>%1)(?:\((?<after>[1-9=-]+)\))?)")
            .arg(cellsPattern()));
    const QString tidied = tidiedEureka(text);
    const QString body = tidied.section(u'⇒', 0, 0);
    const QString conclusion = tidied.section(u'⇒', 1);
    WrittenChain chain{.strikes = strikesFromEureka(conclusion)};
    for (qsizetype at = 0; at < body.size();) {
        const QRegularExpressionMatch match =
            term.match(body, at, QRegularExpression::NormalMatch,
                       QRegularExpression::AnchorAtOffsetMatchOption);
        const QChar sign = match.hasMatch() && match.capturedEnd() < body.size()
                               ? body[match.capturedEnd()]
                               : QChar();
        if (!match.hasMatch() || !(sign.isNull() || sign == u'=' || sign == u'-')) {
            return Tr::tr("I cannot read “%1”. A chain looks like (5=3)r1c2 - (3)r1c5 = (3)r4c5.")
                .arg(body.mid(at, 16));
        }
        const QString digits =
            match.captured("inner") + match.captured("outer") + match.captured("after");
        if (QString fault =
                addTerm(chain, digits, cellsFromEureka(match.captured("cells")), match.captured());
            !fault.isEmpty()) {
            return fault;
        }
        at = match.capturedEnd() + 1;
        if (at < body.size()) {
            chain.eitherOrs.push_back(sign == u'=');
        }
    }
    return chain;
}

Chain chainIn(const QString& text)
{
    const std::variant<WrittenChain, QString> read = readEureka(text);
    const auto* chain = std::get_if<WrittenChain>(&read);
    return chain != nullptr ? chain->nodes : Chain();
}

} // namespace wings
