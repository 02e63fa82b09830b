#pragma once

#include "store/open_round.h"
#include "ui/pages/page.h"
#include "ui/pages/question_feed.h"
#include "ui/panels/steps/exercise_panel.h"

namespace wings {

/// Asks a Round's questions, in Practice or as a lesson's check.
class RoundPanel : public QWidget {
    Q_OBJECT

public:
    RoundPanel(const Context& context, BoardWidget& board, Random random);

    /// From now on its rounds are kept as the check of this lesson.
    void keepAsCheckOf(QString lesson) { m_open.keepAsCheckOf(std::move(lesson)); }

    /// Makes the first question of a round that may come next, so that it can start at once.
    void expect(const RoundChoice& choice);
    void start(RoundChoice choice);
    /// The round that was left, perhaps before a restart.
    std::optional<Round> unfinished() const { return m_open.unfinished(); }
    void resume(Round begun);
    void end();
    void replay(int index);
    /// None until one is started.
    const std::optional<Round>& round() const { return m_open.round(); }

signals:
    /// The round has another phase, question or answer. Its summary is for the owner to show.
    void changed();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void showQuestion();
    void prepareNext();
    void advance();
    ExercisePanel::Frame frame() const;

    Store& m_store;
    Random m_random;
    OpenRound m_open;
    QuestionFeed m_feed{this};
    QStackedLayout* m_views;
    ExercisePanel* m_question;
};

std::vector<StageBar::Segment> segmentsOf(const Round& round);

} // namespace wings
