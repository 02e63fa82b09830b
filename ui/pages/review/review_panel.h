#pragma once

#include "tutor/review/telling.h"
#include "ui/panels/controls.h"

#include <functional>

namespace wings {

class MomentCard;

/// A button at the foot of a review.
struct ReviewExit {
    Prose label;
    std::function<void()> action;
};

/// The figures and the moments of a review, over the ways out of it.
class ReviewPanel : public QWidget {
    Q_OBJECT

public:
    explicit ReviewPanel(const Appearance& appearance);

    void present(const GameReview& review, const std::vector<MomentStory>& stories,
                 const ReviewExit& secondary, const ReviewExit& primary);
    /// Opens one card, or with none closes them all.
    void showMoment(std::optional<int> index);

signals:
    void momentChosen(int index);
    void walkWanted(int index);
    void retryWanted(int index);

private:
    QLayout* makeScores(const GameReview& review);
    MomentCard* makeCard(const Moment& moment, const MomentStory& story, int index);

    const Appearance& m_appearance;
    ScrollColumn* m_scroll;
    QHBoxLayout* m_footer;
    std::vector<MomentCard*> m_cards;
};

} // namespace wings
