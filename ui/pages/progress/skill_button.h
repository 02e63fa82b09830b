#pragma once

#include "tutor/progress/rating.h"
#include "ui/theme/appearance.h"

#include <QAbstractButton>

namespace wings {

/// A tile that fills as a skill is mastered.
class SkillButton : public QAbstractButton {
public:
    SkillButton(const Appearance& appearance, Skill skill);

    void setRating(const Rating& rating);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Rounded down, so that only mastery reads 100.
    int percent() const { return static_cast<int>(m_rating.mastery() * 100); }
    void describe();
    void paintTick(QPainter& painter, const QColor& colour) const;

    const Appearance& m_appearance;
    Skill m_skill;
    Rating m_rating;
};

} // namespace wings
