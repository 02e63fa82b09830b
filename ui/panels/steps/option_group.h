#pragma once

#include "tutor/exercise/task.h"
#include "ui/panels/controls.h"

namespace wings {

/// A task's own buttons: in rows, or side by side.
/// It holds the focus when a choice is set, so that no answer looks chosen or is given by a slip.
class OptionGroup : public QWidget {
    Q_OBJECT

public:
    explicit OptionGroup(const Appearance& appearance);

    /// If the focus was on a button, it stays in the same place among them.
    void setOptions(std::vector<Option> options);
    int count() const { return static_cast<int>(m_options.size()); }
    /// On the first button from this option on.
    void focusOption(int index, Qt::FocusReason reason = Qt::OtherFocusReason);

signals:
    void chosen(int index);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void rebuild();
    /// Adds options that have one place, and stand together.
    void addRun(int first, int end);

    const Appearance& m_appearance;
    QVBoxLayout* m_column;
    std::vector<Option> m_options;
    /// By option. Those for a screen reader have none unless one is listening.
    std::map<int, Button*> m_buttons;
};

} // namespace wings
