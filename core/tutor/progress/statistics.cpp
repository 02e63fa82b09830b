#include "tutor/progress/statistics.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <functional>

namespace wings {
namespace {

void addTo(Tally& tally, const Attempt& attempt)
{
    ++tally.answers;
    tally.right += attempt.isSolved() ? 1 : 0;
    tally.time += attempt.timeSpent();
}

} // namespace

double Tally::accuracy() const
{
    return answers == 0 ? 0 : static_cast<double>(right) / answers;
}

double Tally::meanSeconds() const
{
    return answers == 0 ? 0 : std::chrono::duration<double>(time).count() / answers;
}

QString clockText(std::chrono::milliseconds time)
{
    const auto seconds = std::chrono::round<std::chrono::seconds>(time).count();
    return QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
}

std::chrono::milliseconds medianOf(std::vector<std::chrono::milliseconds> times)
{
    assert(!times.empty());
    std::ranges::sort(times);
    const auto middle = (times[(times.size() - 1) / 2] + times[times.size() / 2]) / 2;
    return std::max(std::chrono::round<std::chrono::seconds>(middle), std::chrono::seconds(1));
}

bool areSlowerBeyondChance(const std::vector<std::chrono::milliseconds>& times,
                           const std::vector<std::chrono::milliseconds>& others, double deviations)
{
    double slowerPairs = 0;
    for (const std::chrono::milliseconds time : times) {
        slowerPairs += static_cast<double>(
            std::ranges::count_if(others, [time](auto other) { return other < time; }));
    }
    const auto pairs = static_cast<double>(times.size() * others.size());
    const auto count = static_cast<double>(times.size() + others.size());
    return slowerPairs >= pairs / 2 + deviations * std::sqrt(pairs * (count + 1) / 12);
}

void Statistics::record(const Attempt& attempt)
{
    if (attempt.retry) {
        return;
    }
    addTo(m_total, attempt);
    m_histories[attempt.skill.technique].record(attempt);
    if (attempt.isUnaidedFind()) {
        addTo(m_finds, attempt);
    }
    if (attempt.source == AttemptSource::Play) {
        addTo(m_play, attempt);
    } else if (attempt.isTimedFind()) {
        m_quickestFind = std::min(attempt.duration, m_quickestFind.value_or(attempt.duration));
    }
    addTo(m_days[attempt.time.toLocalTime().date()], attempt);
    if (!attempt.isRight()) {
        MistakeCount& mistake = m_mistakes[attempt.verdict];
        mistake = {attempt.verdict, attempt.skill, mistake.count + 1};
    }
}

int Statistics::streak(QDate today) const
{
    const QDate last = m_days.contains(today) ? today : today.addDays(-1);
    int length = 0;
    while (m_days.contains(last.addDays(-length))) {
        ++length;
    }
    return length;
}

std::vector<MistakeCount> Statistics::mistakes() const
{
    std::vector<MistakeCount> counts;
    counts.reserve(m_mistakes.size());
    for (const auto& [verdict, count] : m_mistakes) {
        counts.push_back(count);
    }
    std::ranges::stable_sort(counts, std::greater(), &MistakeCount::count);
    return counts;
}

} // namespace wings
