#include "store/dealer.h"

#include "text/tr.h"
#include "tutor/patterns/names.h"

#include <QLocale>

namespace wings {
namespace {

/// Sets the new puzzles apart from all else that the seed makes.
constexpr std::uint64_t dealStream = 0xdea1;

QString nameOfDeal(const Deal& deal, const QDateTime& now)
{
    const QString date = QLocale().toString(now.toLocalTime(), Tr::tr("d MMMM yyyy, HH:mm"));
    if (deal.hasSeveralWings) {
        return Tr::tr("Several-wing puzzle of %1").arg(date);
    }
    return deal.wing ? Tr::tr("%1 puzzle of %2").arg(nameOf(*deal.wing), date)
                     : Tr::tr("New puzzle of %1").arg(date);
}

} // namespace

std::optional<SavedPuzzle> Dealer::resume(const Deal& deal)
{
    const std::optional<PuzzleId> begun =
        deal.lesson.isEmpty() ? std::nullopt : m_store.games().unfinishedFor(deal.lesson);
    return begun ? m_store.library().open(*begun) : std::nullopt;
}

PuzzleMaker Dealer::maker(const Deal& deal) const
{
    return makerFor(deal, m_store.learner(), m_store.now(),
                    Random::forItem(m_seed ^ dealStream, m_store.games().nextDeal()));
}

SavedPuzzle Dealer::keep(const Position& puzzle, const Deal& deal)
{
    SavedPuzzle saved = m_store.library().open(puzzle, nameOfDeal(deal, m_store.now()));
    m_store.games().noteDeal(saved.id, deal);
    return saved;
}

} // namespace wings
