#pragma once

#include "tutor/coach/advice.h"
#include "ui/panels/controls.h"

#include <QButtonGroup>

class QLineEdit;

namespace wings {

class Emblem;
class Notice;
class ProseLabel;

/// Shows one Advice at a time, and passes on the commands that it offers.
class AdvicePanel : public QWidget {
    Q_OBJECT

public:
    explicit AdvicePanel(const Appearance& appearance);

    void present(const Advice& advice);
    /// Where the keys should go: a field, the list of steps, or else the likeliest button. May be
    /// null.
    QWidget* focusTarget() const { return m_focusTarget; }

signals:
    void asked(const wings::Command& command);

private:
    void addKinds();
    QWidget* addList(const StepList& steps);
    /// Returns the likeliest, or null.
    Button* addOffers(const Advice& advice);

    const Appearance& m_appearance;
    ProseLabel* m_heading;
    Button* m_close;
    /// The choice of what an idea is made of.
    QWidget* m_kinds;
    QButtonGroup m_kindGroup;
    ScrollColumn* m_scroll;
    Notice* m_notice;
    Emblem* m_emblem;
    ProseLabel* m_text;
    QLineEdit* m_field;
    QVBoxLayout* m_body;
    QVBoxLayout* m_footer;
    QWidget* m_focusTarget = nullptr;
};

} // namespace wings
