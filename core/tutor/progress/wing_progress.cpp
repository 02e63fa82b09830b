#include "tutor/progress/wing_progress.h"

#include "text/tr.h"
#include "tutor/patterns/names.h"
#include "tutor/progress/statistics.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <iterator>
#include <span>
#include <tuple>

namespace wings {
namespace {

constexpr int mostFindsCompared = 10;
constexpr int mostTrendPoints = 12;
/// A smaller gain is not worth a headline, however sure it is.
constexpr double leastGainFactor = 1.25;
/// Chance gives as many one time in a hundred.
constexpr double deviationsOfGain = 2.33;

WingLevel levelShownBy(const Attempt& attempt)
{
    // The right answer to "Is there one?" may have been that there is none.
    const QuestionKind kind = attempt.skill.kind;
    if (!attempt.isSolved() || !isSearch(kind) || kind == QuestionKind::AnyWing) {
        return WingLevel::Begun;
    }
    if (!attempt.isUnaidedFind()) {
        return WingLevel::FoundWithHelp;
    }
    return attempt.source == AttemptSource::Play ? WingLevel::UsedInGame : WingLevel::FoundAlone;
}

ProgressHeadline gainHeadline(Technique wing, const SpeedGain& gain)
{
    const int times = static_cast<int>(gain.factor());
    QString claim = Tr::tr("You find the %1 faster than when you began");
    if (times == 2) {
        claim = Tr::tr("You find the %1 twice as fast as when you began");
    } else if (times > 2) {
        claim = Tr::tr("You find the %1 %n times as fast as when you began", nullptr, times);
    }
    return {say(claim, Prose(nameOf(wing))),
            say(Tr::tr("From %1 to %2, by your first %n finds with no help and your last %n.",
                       nullptr, gain.finds),
                Prose(clockText(gain.before)), Prose(clockText(gain.after)))};
}

ProgressHeadline levelHeadline(const WingProgress& progress)
{
    constexpr std::array claims{QT_TRANSLATE_NOOP("Tr", "You have begun on the %1"),
                                QT_TRANSLATE_NOOP("Tr", "You know how the %1 works"),
                                QT_TRANSLATE_NOOP("Tr", "You have found the %1 with help"),
                                QT_TRANSLATE_NOOP("Tr", "You have found the %1 on your own"),
                                QT_TRANSLATE_NOOP("Tr", "You have used the %1 in a game")};
    const int lacking = 2 * FindHistory::fewestCompared - progress.timedFinds;
    return {say(Tr::tr(claims.at(static_cast<std::size_t>(progress.level))),
                Prose(nameOf(progress.wing))),
            say(progress.timedFinds > 0 && lacking > 0
                    ? Tr::tr("Find %n more with no help, to see whether you are getting faster.",
                             nullptr, lacking)
                    : Tr::tr("A round of ten questions asks what you are ready for next."))};
}

} // namespace

QString titleOf(WingLevel level)
{
    constexpr std::array titles{
        QT_TRANSLATE_NOOP("Tr", "Begun"), QT_TRANSLATE_NOOP("Tr", "Understood"),
        QT_TRANSLATE_NOOP("Tr", "Found with help"), QT_TRANSLATE_NOOP("Tr", "Found alone"),
        QT_TRANSLATE_NOOP("Tr", "Used in a game")};
    return Tr::tr(titles.at(static_cast<std::size_t>(level)));
}

void FindHistory::record(const Attempt& attempt)
{
    assert(!attempt.retry);
    const WingLevel shown = levelShownBy(attempt);
    m_level = std::max(m_level, shown);
    m_unaidedFinds += attempt.isUnaidedFind() ? 1 : 0;
    if (shown == WingLevel::FoundAlone) {
        // To the second, so that a claim agrees with the times that are shown beside it.
        const auto time = std::chrono::round<std::chrono::seconds>(attempt.timeSpent());
        m_finds.push_back({std::max(time, std::chrono::seconds(1)), attempt.difficulty});
    }
}

std::vector<std::chrono::milliseconds> FindHistory::trend() const
{
    if (m_finds.empty()) {
        return {};
    }
    const int lastStart = timedFinds() - runLength();
    const int steps = std::min(lastStart, mostTrendPoints - 1);
    std::vector times{medianOf(runFrom(0))};
    for (int step = 1; step <= steps; ++step) {
        times.push_back(medianOf(runFrom(lastStart * step / steps)));
    }
    return times;
}

std::optional<SpeedGain> FindHistory::gain() const
{
    if (timedFinds() < 2 * fewestCompared) {
        return std::nullopt;
    }
    const int length = runLength();
    const int lastStart = timedFinds() - length;
    int riseInDifficulty = 0;
    for (int index = 0; index < length; ++index) {
        riseInDifficulty += static_cast<int>(m_finds[lastStart + index].difficulty) -
                            static_cast<int>(m_finds[index].difficulty);
    }
    const SpeedGain found{medianOf(runFrom(0)), medianOf(runFrom(lastStart)), length};
    const bool isShown = areSlowerBeyondChance(runFrom(0), runFrom(lastStart), deviationsOfGain) &&
                         riseInDifficulty >= 0 && found.factor() >= leastGainFactor;
    return isShown ? std::optional(found) : std::nullopt;
}

int FindHistory::runLength() const
{
    return std::min(timedFinds(), std::clamp(timedFinds() / 2, fewestCompared, mostFindsCompared));
}

std::vector<std::chrono::milliseconds> FindHistory::runFrom(int first) const
{
    std::vector<std::chrono::milliseconds> times;
    std::ranges::transform(std::span(m_finds).subspan(first, runLength()),
                           std::back_inserter(times), &TimedFind::time);
    return times;
}

std::vector<WingProgress> wingsBegun(const Learner& learner,
                                     const std::map<Technique, FindHistory>& histories)
{
    std::vector<WingProgress> begun;
    for (const Technique wing : wingTechniques()) {
        const bool isUnderstood =
            learner.hasMet(wing) || learner.ratingOf({wing, QuestionKind::Strike}).isLearnt();
        const WingLevel least = isUnderstood ? WingLevel::Understood : WingLevel::Begun;
        if (const auto found = histories.find(wing); found != histories.end()) {
            const FindHistory& history = found->second;
            begun.push_back({wing, std::max(least, history.level()), history.timedFinds(),
                             history.trend(), history.gain(), learner.slowTrait(wing)});
        } else if (isUnderstood) {
            begun.push_back({.wing = wing, .level = least});
        }
    }
    return begun;
}

ProgressHeadline headlineOf(const std::vector<WingProgress>& wings)
{
    assert(!wings.empty());
    // Of two at one level, the later in the course is the news.
    const WingProgress& best = *std::ranges::max_element(wings, {}, [](const WingProgress& each) {
        return std::tuple(each.gain ? each.gain->factor() : 0, each.level, each.wing);
    });
    return best.gain ? gainHeadline(best.wing, *best.gain) : levelHeadline(best);
}

} // namespace wings
