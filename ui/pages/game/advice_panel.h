#pragma once

#include "tutor/coach/advice.h"
#include "ui/panels/controls.h"

class QLineEdit;

namespace wings {

class Notice;
class ProseLabel;

/// Shows one Advice at a time.
class AdvicePanel : public QWidget {
    Q_OBJECT

public:
    explicit AdvicePanel(const Appearance& appearance);

    void present(const Advice& advice);
    /// Where the keys should go: a field, the list of steps, or else the likeliest button. May be
    /// null.
    QWidget* focusTarget() const { return m_focusTarget; }

signals:
    void stepChosen(int index);

private:
    Button* addButton(QBoxLayout& layout, ButtonStyle style, const Offer& offer);

    const Appearance& m_appearance;
    ProseLabel* m_heading;
    QHBoxLayout* m_corner;
    ScrollColumn* m_scroll;
    Notice* m_notice;
    ProseLabel* m_text;
    QLineEdit* m_field;
    std::function<void(const QString&)> m_submit;
    QVBoxLayout* m_body;
    QVBoxLayout* m_footer;
    QWidget* m_focusTarget = nullptr;
};

} // namespace wings
