#pragma once

#include "tutor/quiz/exercise.h"
#include "tutor/quiz/round.h"

#include <QObject>
#include <QThreadPool>

namespace wings {

/// Keeps a round's next question ready, made on another thread while the last is being answered.
/// Destroying it waits for no more than the one question that is being made.
class QuestionFeed : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Drops any question that is ready or under way.
    void prepare(const QuestionOrder& order);
    bool isReady() const { return m_ready.has_value(); }
    /// The question must be ready.
    Exercise take() { return std::exchange(m_ready, std::nullopt).value(); }

signals:
    void ready();
    /// The order could not be filled.
    void ranOut();

private:
    /// A pool of its own, so that a question never queues behind an import.
    QThreadPool m_thread;
    std::optional<Exercise> m_ready;
    int m_orders = 0;
};

} // namespace wings
