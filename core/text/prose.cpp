#include "text/prose.h"

#include "grid/notation.h"
#include "text/tr.h"

#include <QStringBuilder>

#include <array>

namespace wings {
namespace {

template <class Set>
QStringList itemsOf(Set set)
{
    QStringList items;
    for (const auto element : set) {
        items << markupOf(element);
    }
    return items;
}

QString listed(QStringList items, const QString& lastPair)
{
    if (items.size() < 2) {
        return items.value(0);
    }
    const QString last = items.takeLast();
    return lastPair.arg(items.join(Tr::tr(", ")), last);
}

} // namespace

Prose& Prose::append(const char* separator, const Prose& more)
{
    if (!isEmpty() && !more.isEmpty()) {
        m_markup += separator;
    }
    m_markup += more.m_markup;
    return *this;
}

QString markupOf(Cell cell)
{
    // Made once, since nearly every sentence has some.
    static const auto names = [] {
        std::array<QString, Cell::count> all;
        for (const Cell each : allCells) {
            all[each.index()] = QString::fromStdString(toString(each));
        }
        return all;
    }();
    return names[cell.index()];
}

QString markupOf(Digit digit)
{
    return QChar(u'0' + digit.value());
}

QString markupOf(House house)
{
    constexpr std::array tokens{"{row %1}", "{column %1}", "{box %1}"};
    return QString(tokens[static_cast<int>(house.kind())]).arg(house.number() + 1);
}

QString markupOf(Candidate candidate)
{
    return u'{' % markupOf(candidate.digit) % markupOf(candidate.cell) % u'}';
}

QString markupOf(CellSet cells)
{
    return allOf(itemsOf(cells)).markup();
}

QString markupOf(DigitSet digits)
{
    return allOf(itemsOf(digits)).markup();
}

QString markupOf(HouseSet houses)
{
    return allOf(itemsOf(houses)).markup();
}

QString markupOf(const CandidateSet& candidates)
{
    QStringList clauses;
    for (const Digit digit : candidates.digits()) {
        clauses << say(Tr::tr("the %1 in %2"), digit, candidates.cellsWith(digit)).markup();
    }
    return listed(clauses, Tr::tr("%1, and %2"));
}

QString markupOf(int number)
{
    const QStringList words{Tr::tr("no"),    Tr::tr("one"),  Tr::tr("two"), Tr::tr("three"),
                            Tr::tr("four"),  Tr::tr("five"), Tr::tr("six"), Tr::tr("seven"),
                            Tr::tr("eight"), Tr::tr("nine"), Tr::tr("ten")};
    return words.value(number, QString::number(number));
}

QString markupOf(const Prose& prose)
{
    return prose.markup();
}

Prose allOf(const QStringList& items)
{
    return Prose(listed(items, Tr::tr("%1 and %2")));
}

Prose oneOf(DigitSet digits)
{
    return Prose(listed(itemsOf(digits), Tr::tr("%1 or %2")));
}

Prose oneOf(CellSet cells)
{
    return Prose(listed(itemsOf(cells), Tr::tr("%1 or %2")));
}

} // namespace wings
