#pragma once

#include "tutor/review/telling.h"
#include "ui/panels/controls.h"

namespace wings {

class ProseLabel;

/// One moment in the list of a review. Chosen, it opens to its whole account and its buttons.
class MomentCard : public QAbstractButton {
public:
    MomentCard(const Appearance& appearance, const MomentStory& story, const QString& time);

    Button* addOffer(const QString& label);
    QSize sizeHint() const override { return layout()->sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    const Appearance& m_appearance;
    Mood m_mood;
    QWidget* m_offers;
};

/// The colours of a moment, on its card and on the timeline.
const Swatch& swatchOfMoment(const Theme& theme, Mood mood);

} // namespace wings
