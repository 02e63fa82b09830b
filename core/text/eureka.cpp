#include "text/eureka.h"

#include "text/written_chain.h"

#include <QStringList>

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

Chain chainIn(const QString& text)
{
    const std::variant<WrittenChain, Prose> read = readChain(text);
    const auto* written = std::get_if<WrittenChain>(&read);
    if (written == nullptr) {
        return {};
    }
    Chain chain;
    for (const auto& [digits, cells] : written->terms) {
        if (!digits.hasOne()) {
            return {};
        }
        chain.emplace_back(digits.first(), cells);
    }
    // Clicks begin with an either-or, and not with a target.
    if (chain.size() > 2 && !written->eitherOrs.front()) {
        chain.erase(chain.begin());
    }
    return chain;
}

} // namespace wings
