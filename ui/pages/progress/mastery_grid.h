#pragma once

#include "tutor/progress/learner.h"
#include "ui/theme/appearance.h"

#include <QWidget>
#include <vector>

class QGridLayout;

namespace wings {

class SkillButton;

/// Mastery of every skill: a row for each technique, and a column for each kind of question.
class MasteryGrid : public QWidget {
    Q_OBJECT

public:
    explicit MasteryGrid(const Appearance& appearance);

    void setLearner(const Learner& learner);

signals:
    void skillChosen(wings::Skill skill);

private:
    QGridLayout* m_grid;
    std::map<Technique, std::vector<QWidget*>> m_rows;
    std::map<Skill, SkillButton*> m_buttons;
};

} // namespace wings
