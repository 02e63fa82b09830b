#pragma once

#include "tutor/progress/learner.h"
#include "ui/theme/appearance.h"

#include <QAbstractButton>

namespace wings {

/// A tile with the score in a skill, over a bar that fills as it is mastered.
class SkillButton : public QAbstractButton {
public:
    SkillButton(const Appearance& appearance, Skill skill);

    void setRating(const Rating& rating);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// "8 of 10 right", or as much of that as fits.
    QString score(const QFontMetrics& font, int room) const;
    void describe();
    void paintScore(QPainter& painter, const QRectF& tile) const;
    void paintTick(QPainter& painter, const QColor& colour) const;

    const Appearance& m_appearance;
    Skill m_skill;
    Rating m_rating;
};

} // namespace wings
