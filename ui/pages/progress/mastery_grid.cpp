#include "ui/pages/progress/mastery_grid.h"

#include "techniques/catalogue.h"
#include "tutor/patterns/names.h"
#include "tutor/patterns/pattern.h"
#include "ui/pages/progress/skill_button.h"
#include "ui/panels/prose_label.h"

#include <QGridLayout>
#include <algorithm>

namespace wings {

MasteryGrid::MasteryGrid(const Appearance& appearance) : m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setSpacing(metrics::gap / 2);
    const auto columnOf = [](QuestionKind kind) { return static_cast<int>(kind) + 1; };
    for (const QuestionKind kind : questionKinds) {
        auto* const heading = new ProseLabel(appearance, TextStyle::Caption, Prose(titleOf(kind)));
        heading->setAlignment(Qt::AlignHCenter | Qt::AlignBottom);
        m_grid->addWidget(heading, 0, columnOf(kind));
        m_grid->setColumnStretch(columnOf(kind), 1);
    }
    int row = 0;
    for (const Technique technique : wingTechniques()) {
        auto* const name = new ProseLabel(appearance, TextStyle::Body, Prose(nameOf(technique)));
        name->setWordWrap(false);
        name->setAlignment(Qt::AlignVCenter);
        name->setContentsMargins(0, 0, metrics::gap, 0);
        m_grid->addWidget(name, ++row, 0);
        m_rows[technique] = {name};
        for (const QuestionKind kind : kindsFor(technique)) {
            const Skill skill{technique, kind};
            auto* const button = new SkillButton(appearance, skill);
            connect(button, &SkillButton::clicked, this,
                    [this, skill] { emit skillChosen(skill); });
            m_grid->addWidget(button, row, columnOf(kind));
            m_buttons[skill] = button;
            m_rows[technique].push_back(button);
        }
    }
    setLearner({});
}

void MasteryGrid::setLearner(const Learner& learner)
{
    for (const auto& [skill, button] : m_buttons) {
        button->setRating(learner.ratingOf(skill));
    }

    int row = 0;
    for (const Technique technique : wingTechniques()) {
        const auto isTried = [&](QuestionKind kind) {
            return learner.ratingOf({technique, kind}).attempts() > 0;
        };
        // A further wing has its row once the learner has come to it.
        const bool isShown = isFirstWing(technique) || learner.hasMet(technique) ||
                             std::ranges::any_of(questionKinds, isTried);
        m_grid->setRowStretch(++row, isShown ? 1 : 0);
        for (QWidget* widget : m_rows.at(technique)) {
            widget->setVisible(isShown);
        }
    }
}

} // namespace wings
