#pragma once

#include "tutor/quiz/round.h"
#include "ui/pages/page.h"
#include "ui/pages/practice/form_screen.h"

namespace wings {

class ChoiceRow;
class Notice;
class ProseLabel;

/// Where a round is chosen: by the tutor, or by the learner, whose choices are remembered.
class StartScreen : public FormScreen {
    Q_OBJECT

public:
    explicit StartScreen(const Context& context);

    /// Says that the learner's puzzles hold no question of the kind that was asked for.
    void tellNoWings();

signals:
    void roundChosen(const wings::RoundChoice& choice);
    void worksheetChosen();
    /// The screen is drawn, so work that can wait may begin.
    void painted();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void addTutorsChoice();
    void addOwnChoice();
    void remember(ChoiceRow& row, const QString& key);
    void followChoices();
    void startChosen();

    Context m_context;
    ChoiceRow* m_wing;
    ChoiceRow* m_kind;
    ChoiceRow* m_difficulty;
    ChoiceRow* m_puzzles;
    ProseLabel* m_description;
    Notice* m_notice;
    std::uint64_t m_samplesDrawn = 0;
};

} // namespace wings
