#include "ui/pages/practice/question_feed.h"

#include "store/when_done.h"

#include <QtConcurrentRun>

namespace wings {

void QuestionFeed::prepare(const QuestionOrder& order)
{
    m_ready.reset();
    const auto work = QtConcurrent::run(&m_thread, [order]() -> std::optional<Exercise> {
        std::optional<Question> question = fill(order);
        return question ? std::optional(Exercise(std::move(*question))) : std::nullopt;
    });
    whenDone(work, this, [this, number = ++m_orders](std::optional<Exercise> made) {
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
