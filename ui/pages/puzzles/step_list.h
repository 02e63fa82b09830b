#pragma once

#include "tutor/coach/advice.h"
#include "ui/theme/appearance.h"

#include <QListWidget>

namespace wings {

/// Steps to choose among, a line or two each.
class StepList : public QListWidget {
public:
    /// A sequence is numbered, and its steps that are more than routine are picked out.
    StepList(const Appearance& appearance, const StepMenu& menu);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();

    const Appearance& m_appearance;
    std::vector<Deduction> m_steps;
    bool m_isSequence;
};

} // namespace wings
