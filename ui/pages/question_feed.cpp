#include "ui/pages/question_feed.h"

#include "store/database/background.h"

#include <QtConcurrentRun>

#include <algorithm>

namespace wings {
namespace {

/// One for each round that a single click can start: the tutor's choice, the learner's own, and
/// another like the last.
constexpr std::size_t mostExpected = 3;

} // namespace

QuestionFeed::Job QuestionFeed::jobFor(const QuestionOrder& order)
{
    const auto found = std::ranges::find(m_expected, order, &Job::order);
    if (found == m_expected.end()) {
        return {order, QtConcurrent::run(&m_threads, fill, order)};
    }
    Job job = std::move(*found);
    m_expected.erase(found);
    return job;
}

void QuestionFeed::expect(const QuestionOrder& order)
{
    m_expected.push_back(jobFor(order));
    if (m_expected.size() > mostExpected) {
        m_expected.front().result.cancel();
        m_expected.pop_front();
    }
}

void QuestionFeed::prepare(const QuestionOrder& order)
{
    const int number = ++m_orders;
    const auto result = jobFor(order).result;
    m_ready = result.isFinished() ? result.result() : std::nullopt;
    if (m_ready) {
        return;
    }
    whenDone(result, this, [this, number](std::optional<Question> made) {
        if (number != m_orders) {
            return;
        }
        m_ready = std::move(made);
        if (m_ready) {
            emit ready();
        } else {
            emit ranOut();
        }
    });
}

} // namespace wings
