#pragma once

#include "tutor/progress/attempt.h"
#include "tutor/quiz/hint_ladder.h"
#include "tutor/quiz/prompt.h"

namespace wings {

/// One question being worked on: the answer so far, the hints taken, and the verdict.
class Exercise {
public:
    /// What the learner is asked for now.
    enum class Input { Candidates, Cells, Call };

    /// `seenBefore` makes even the first answer a retry, as when a miss is replayed.
    explicit Exercise(Question question, bool seenBefore = false);

    const Question& question() const { return m_question; }
    const Answer& answer() const { return m_answer; }
    Input input() const;
    /// The prompt of the present half, with the last hint and the answer so far on its board.
    Prompt prompt() const;
    /// The answer so far in words, or what it still lacks.
    Prose answerText() const;
    /// Why typing this digit in this cell picks nothing. Empty if it does pick.
    Prose replyToTyping(Candidate typed) const;

    /// Each adds to the answer or takes back from it, if that is the input asked for.
    void pick(Cell cell);
    void pick(Candidate candidate);
    void call(std::optional<Judgement> judgement);

    int hintsLeft() const;
    /// There must be one left.
    const Hint& takeHint();
    /// The last hint taken in the present half, if any.
    const Hint* hint() const;

    bool canSubmit() const;
    /// Gives a verdict; or, where the right cells were found, goes on to ask for their strikes.
    void submit();
    const std::optional<Verdict>& verdict() const { return m_verdict; }
    /// There must be a verdict.
    Attempt attempt(const QDateTime& time, std::chrono::milliseconds duration,
                    AttemptSource source) const;
    /// Drops the verdict, and keeps the answer for the learner to mend.
    void tryAgain();

private:
    const Question& present() const { return m_secondHalf ? *m_secondHalf : m_question; }
    void drawAnswer(Scene& scene) const;

    Question m_question;
    std::optional<Question> m_secondHalf;
    Answer m_answer;
    std::vector<Hint> m_hints;
    int m_hintsTaken = 0;
    int m_rungs = 0;
    bool m_isRetry;
    std::optional<Verdict> m_verdict;
};

} // namespace wings
