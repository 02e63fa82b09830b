#pragma once

#include "tutor/quiz/round.h"

namespace wings {

class Store;

/// Keeps the round in play in the store. Each call is Round's, by the store's clock, and what it
/// changes is saved before it returns.
class OpenRound {
public:
    explicit OpenRound(Store& store) : m_store(store) {}

    /// From now on its rounds are kept as the check of this lesson.
    void keepAsCheckOf(QString lesson) { m_lesson = std::move(lesson); }
    /// That check, or else the round of Practice, if it was left part-way.
    std::optional<Round> unfinished() const;

    void open(Round round);
    /// None until one is opened, which all the calls below need.
    const std::optional<Round>& round() const { return m_round; }

    QuestionOrder nextOrder();
    void ask(Question question);
    void record(Verdict verdict);
    void goOn();
    void end();
    void cutShort();
    void replay(int index);
    void pause();
    void resume();

    // For a sprint.

    void tick();
    void play(const Move& move);
    void skip();

private:
    void save();

    Store& m_store;
    QString m_lesson;
    std::optional<Round> m_round;
};

} // namespace wings
