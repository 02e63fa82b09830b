#pragma once

#include "tutor/finding.h"
#include "ui/panels/controls.h"

namespace wings {

class ProseLabel;

/// "Real" or "Fake", and for a fake the reasons to choose from.
class CallChooser : public QWidget {
    Q_OBJECT

public:
    explicit CallChooser(const Appearance& appearance);

    /// Starts afresh, with nothing chosen.
    void offer(std::vector<Finding> reasons);

signals:
    /// Correct for "Real"; nothing while a fake still lacks its reason.
    void called(std::optional<wings::Finding> call);

private:
    void choose(bool isFake, std::optional<Finding> call);

    Button* m_real;
    Button* m_fake;
    ProseLabel* m_why;
    std::vector<Button*> m_rows;
    std::vector<Finding> m_reasons;
};

} // namespace wings
