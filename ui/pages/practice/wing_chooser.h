#pragma once

#include "proof/deduction.h"
#include "ui/pages/practice/choice_row.h"

#include <vector>

namespace wings {

/// A choice of wing, or of none in particular. It shows one button for each topic, and only for the
/// topic that is on, the wings within it.
class WingChooser : public QWidget {
    Q_OBJECT

public:
    /// `open` names the first option, which leaves the choice open.
    WingChooser(const Appearance& appearance, const QString& caption, const QString& open);

    std::optional<Technique> wing() const;
    void setWing(std::optional<Technique> wing);
    /// The same as a number to store: 0 for none, or else from 1 in the order of the wings taught.
    int index() const;
    /// An index that is out of range is ignored.
    void setIndex(int index);

signals:
    void changed();

private:
    void showWingsOfTopic();

    ChoiceRow* m_topic;
    /// One for each topic, or null if it has just one wing.
    std::vector<ChoiceRow*> m_wings;
};

} // namespace wings
