#include "tutor/progress/find_shape.h"

#include "text/tr.h"
#include "tutor/progress/statistics.h"

#include <QStringList>

#include <algorithm>
#include <array>

namespace wings {
namespace {

struct TraitNames {
    FindTrait trait;
    const char* id;
    const char* title;
};

/// Each stands next to its opposite.
constexpr auto traitNames = std::to_array<TraitNames>({
    {FindTrait::RightAngle, "angle", QT_TRANSLATE_NOOP("Tr", "at a right angle")},
    {FindTrait::ThroughBox, "box", QT_TRANSLATE_NOOP("Tr", "through a box")},
    {FindTrait::Close, "close", QT_TRANSLATE_NOOP("Tr", "with its cells close together")},
    {FindTrait::FarApart, "far", QT_TRANSLATE_NOOP("Tr", "with its cells far apart")},
    {FindTrait::Sparse, "sparse", QT_TRANSLATE_NOOP("Tr", "on a sparse board")},
    {FindTrait::Crowded, "crowded", QT_TRANSLATE_NOOP("Tr", "on a crowded board")},
});

// Both part the boards of Practice about evenly.
constexpr int emptyCellsWhenCrowded = 37;
constexpr int spareStepsWhenFar = 4;

/// Enough to hold a few of a rare trait, such as the right angle.
constexpr std::size_t mostFindsKept = 100;
constexpr std::size_t fewestForUsualTime = 5;
/// Of a trait, and of its opposite.
constexpr int fewestToCompare = 7;
constexpr double leastSlowFactor = 1.5;
/// Six traits are tested, and again after each find, so each test must be strict.
constexpr double deviationsWhenSlow = 3.1;

/// The steps from corner to corner of the rectangle that holds the cells.
int spanOf(CellSet cells)
{
    int left = cells.first().column();
    int right = left;
    for (const Cell cell : cells) {
        left = std::min(left, cell.column());
        right = std::max(right, cell.column());
    }
    return cells.last().row() - cells.first().row() + right - left;
}

} // namespace

FindShape shapeOf(const Position& position, const Deduction& wing)
{
    using enum FindTrait;
    FindShape shape =
        spanOf(wing.cells) >= wing.cells.size() + spareStepsWhenFar ? FarApart : Close;
    shape |= position.emptyCells().size() >= emptyCellsWhenCrowded ? Crowded : Sparse;
    if (wing.pivot.hasOne() && wing.wings.hasTwo()) {
        const int box = wing.pivot.first().box();
        shape |= wing.wings.first().box() == box || wing.wings.last().box() == box ? ThroughBox
                                                                                   : RightAngle;
    }
    return shape;
}

QString idOf(FindShape shape)
{
    QStringList ids;
    for (const TraitNames& names : traitNames) {
        if (shape.testFlag(names.trait)) {
            ids << names.id;
        }
    }
    return ids.join(' ');
}

FindShape findShapeWithId(const QString& id)
{
    FindShape shape;
    for (const TraitNames& names : traitNames) {
        shape.setFlag(names.trait, id.contains(QLatin1String(names.id)));
    }
    return shape;
}

QString titleOf(FindShape shape)
{
    QStringList titles;
    for (const TraitNames& names : traitNames) {
        if (shape.testFlag(names.trait)) {
            titles << Tr::tr(names.title);
        }
    }
    return titles.join(", ");
}

void RecentFinds::record(std::chrono::milliseconds time, FindShape shape)
{
    if (m_finds.size() == mostFindsKept) {
        m_finds.erase(m_finds.begin());
    }
    m_finds.push_back({time, shape});
}

bool RecentFinds::isSlow(std::chrono::milliseconds time) const
{
    if (m_finds.size() < fewestForUsualTime) {
        return false;
    }
    const std::chrono::milliseconds usual = medianOf(timesWith({}));
    return time >= 2 * usual && time >= usual + std::chrono::seconds(15);
}

std::optional<SlowTrait> RecentFinds::slowTrait() const
{
    std::optional<SlowTrait> slowest;
    for (std::size_t index = 0; index < traitNames.size(); ++index) {
        const auto slow = compare(traitNames.at(index).trait, traitNames.at(index ^ 1).trait);
        if (slow && (!slowest || slow->factor() > slowest->factor())) {
            slowest = slow;
        }
    }
    return slowest;
}

std::vector<std::chrono::milliseconds> RecentFinds::timesWith(FindShape shape) const
{
    std::vector<std::chrono::milliseconds> times;
    times.reserve(m_finds.size());
    for (const ShapedFind& find : m_finds) {
        if ((find.shape & shape) == shape) {
            times.push_back(find.time);
        }
    }
    return times;
}

std::optional<SlowTrait> RecentFinds::compare(FindTrait trait, FindTrait opposite) const
{
    const std::vector<std::chrono::milliseconds> times = timesWith(trait);
    const std::vector<std::chrono::milliseconds> others = timesWith(opposite);
    if (std::min(std::ssize(times), std::ssize(others)) < fewestToCompare ||
        !areSlowerBeyondChance(times, others, deviationsWhenSlow)) {
        return std::nullopt;
    }
    const SlowTrait slow{trait, opposite, medianOf(times), medianOf(others)};
    return slow.factor() >= leastSlowFactor ? std::optional(slow) : std::nullopt;
}

} // namespace wings
