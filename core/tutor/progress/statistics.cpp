#include "tutor/progress/statistics.h"

#include <algorithm>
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
    // In a game a wing may have been seen long before it was needed, so its time sets no record.
    if (attempt.source == AttemptSource::Play) {
        addTo(m_play, attempt);
    } else if (attempt.isUnaidedFind()) {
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
