#pragma once

#include "tutor/quiz/round.h"

#include <QFuture>
#include <QObject>
#include <QThreadPool>

#include <deque>

namespace wings {

/// Keeps a round's next question ready, made on another thread while the last is being answered.
/// Destroying it waits for no more than the few questions that are being made.
class QuestionFeed : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Starts on a question that may soon be ordered. Only the last few of these are kept.
    void expect(const QuestionOrder& order);
    /// Drops any question that is ready or under way. One that was expected is ready at once.
    void prepare(const QuestionOrder& order);
    bool isReady() const { return m_ready.has_value(); }
    /// The question must be ready.
    Question take() { return std::exchange(m_ready, std::nullopt).value(); }

signals:
    /// Not sent for a question that was ready at once.
    void ready();
    /// The order could not be filled.
    void ranOut();

private:
    struct Job {
        QuestionOrder order;
        QFuture<std::optional<Question>> result;
    };

    /// Takes the order's job from those expected, or else starts it.
    Job jobFor(const QuestionOrder& order);

    /// A pool of its own, so that a question never queues behind an import.
    QThreadPool m_threads{this};
    std::deque<Job> m_expected;
    std::optional<Question> m_ready;
    int m_orders = 0;
};

} // namespace wings
