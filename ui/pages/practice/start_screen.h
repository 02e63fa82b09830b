#pragma once

#include "tutor/quiz/round.h"
#include "ui/pages/page.h"
#include "ui/pages/plain_screen.h"

#include <functional>

namespace wings {

class ChoiceRow;
class Notice;
class ProseLabel;
class WingChooser;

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
    /// One click would start this round.
    void roundInView(const wings::RoundChoice& choice);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addTutorsChoice();
    void addOwnChoice();
    template <class Row>
    void remember(Row& row, SettingKey<int> option);
    void followChoices();
    /// Calls `use` with the round that the rows describe; with none if no puzzle suits it.
    void withOwnChoice(const std::function<void(const std::optional<RoundChoice>&)>& use);
    void announceRounds();
    void startChosen();

    Context m_context;
    WingChooser* m_wing;
    ChoiceRow* m_kind;
    ChoiceRow* m_difficulty;
    ChoiceRow* m_puzzles;
    ProseLabel* m_description;
    Notice* m_notice;
    std::uint64_t m_roundsChosen = 0;
};

} // namespace wings
