#pragma once

#include "text/prose.h"
#include "tutor/progress/learner.h"

#include <map>
#include <vector>

// How far the learner has come with each wing, and what may truly be said of it.
namespace wings {

/// Each level includes those before it.
enum class WingLevel { Begun, Understood, FoundWithHelp, FoundAlone, UsedInGame };

QString titleOf(WingLevel level);

/// A fall in the time to find a wing that is too clear to be chance.
struct SpeedGain {
    /// The medians of the first and of the latest `finds`.
    std::chrono::milliseconds before;
    std::chrono::milliseconds after;
    int finds;

    double factor() const { return std::chrono::duration<double>(before) / after; }
};

/// The searches for one wing, gathered one attempt at a time.
class FindHistory {
public:
    /// Fewer timed finds than twice this never show a gain.
    static constexpr int fewestCompared = 5;

    void record(const Attempt& attempt);

    /// The best that a search has shown.
    WingLevel level() const { return m_level; }
    int unaidedFinds() const { return m_unaidedFinds; }
    /// The same, but for those in games, where the wing may have been seen early.
    int timedFinds() const { return static_cast<int>(m_finds.size()); }
    /// The median time of a few finds in a row, at even steps from the first to the latest.
    std::vector<std::chrono::milliseconds> trend() const;
    std::optional<SpeedGain> gain() const;

private:
    struct TimedFind {
        std::chrono::milliseconds time;
        Difficulty difficulty;
    };

    /// How many finds make one median.
    int runLength() const;
    std::vector<std::chrono::milliseconds> runFrom(int first) const;

    WingLevel m_level = WingLevel::Begun;
    int m_unaidedFinds = 0;
    std::vector<TimedFind> m_finds;
};

struct WingProgress {
    Technique wing;
    WingLevel level = WingLevel::Begun;
    int timedFinds = 0;
    /// Its last is the present time to find one. Empty with no timed find.
    std::vector<std::chrono::milliseconds> trend;
    std::optional<SpeedGain> gain;
    std::optional<SlowTrait> slowTrait;
};

/// Each wing that has been taught or asked about, in the order of the course.
std::vector<WingProgress> wingsBegun(const Learner& learner,
                                     const std::map<Technique, FindHistory>& histories);

struct ProgressHeadline {
    Prose claim;
    Prose detail;
};

/// The greatest gain in speed, or failing that the highest level. There must be a wing.
ProgressHeadline headlineOf(const std::vector<WingProgress>& wings);

} // namespace wings
