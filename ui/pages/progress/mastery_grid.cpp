#include "ui/pages/progress/mastery_grid.h"

#include "techniques/catalogue.h"
#include "tutor/patterns/names.h"
#include "ui/pages/progress/skill_button.h"
#include "ui/panels/prose_label.h"

#include <QGridLayout>

namespace wings {

MasteryGrid::MasteryGrid(const Appearance& appearance)
{
    auto* const grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(metrics::gap / 2);
    const auto columnOf = [](QuestionKind kind) { return static_cast<int>(kind) + 1; };
    for (const QuestionKind kind : questionKinds) {
        auto* const heading = new ProseLabel(appearance, TextStyle::Caption, Prose(titleOf(kind)));
        heading->setAlignment(Qt::AlignHCenter | Qt::AlignBottom);
        grid->addWidget(heading, 0, columnOf(kind));
        grid->setColumnStretch(columnOf(kind), 1);
    }
    int row = 0;
    for (const Technique technique : wingTechniques()) {
        auto* const name = new ProseLabel(appearance, TextStyle::Body, Prose(nameOf(technique)));
        name->setWordWrap(false);
        name->setAlignment(Qt::AlignVCenter);
        name->setContentsMargins(0, 0, metrics::gap, 0);
        grid->addWidget(name, ++row, 0);
        grid->setRowStretch(row, 1);
        for (const QuestionKind kind : kindsFor(technique)) {
            const Skill skill{technique, kind};
            auto* const button = new SkillButton(appearance, skill);
            connect(button, &SkillButton::clicked, this,
                    [this, skill] { emit skillChosen(skill); });
            grid->addWidget(button, row, columnOf(kind));
            m_buttons[skill] = button;
        }
    }
}

void MasteryGrid::setLearner(const Learner& learner)
{
    for (const auto& [skill, button] : m_buttons) {
        button->setRating(learner.ratingOf(skill));
    }
}

} // namespace wings
