#pragma once

#include "proof/deduction.h"
#include "ui/theme/appearance.h"

#include <QListWidget>

namespace wings {

/// Steps to choose among, a line or two each.
class StepList : public QListWidget {
public:
    enum class Kind {
        Choices,
        /// Numbered, with the steps that are more than routine picked out.
        Sequence,
    };

    StepList(const Appearance& appearance, std::vector<Deduction> steps, Kind kind, int chosen = 0);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();

    const Appearance& m_appearance;
    std::vector<Deduction> m_steps;
    Kind m_kind;
};

} // namespace wings
