#pragma once

#include "ui/pages/page.h"

namespace wings {

class OverviewScreen;
class SkillsScreen;

/// What the log of attempts says of the learner: each wing first, and all the figures behind that.
class ProgressPage : public Page {
public:
    explicit ProgressPage(const Context& context);

    void showHome() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// Made when it is first needed, to keep start-up quick.
    SkillsScreen& skills();
    void showScreen(QWidget& screen);
    void refresh();

    Context m_context;
    QStackedLayout* m_screens;
    OverviewScreen* m_overview;
    SkillsScreen* m_skills = nullptr;
};

} // namespace wings
