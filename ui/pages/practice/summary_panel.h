#pragma once

#include "ui/panels/controls.h"

namespace wings {

class ProseLabel;

/// What stands beside the board before a round or after it: a heading, a remark, and two ways on.
class SummaryPanel : public QWidget {
public:
    explicit SummaryPanel(const Appearance& appearance);

    /// The other button hides if it has no label. The main one takes the keyboard focus.
    void present(const Prose& heading, const Prose& remark, const Prose& main, const Prose& other);

    /// Room under the remark, and room above the buttons.
    QVBoxLayout& body() { return *m_body; }
    QVBoxLayout& foot() { return *m_foot; }
    Button& mainButton() { return *m_main; }
    Button& otherButton() { return *m_other; }

private:
    ProseLabel* m_heading;
    ProseLabel* m_remark;
    QVBoxLayout* m_body = new QVBoxLayout;
    QVBoxLayout* m_foot = new QVBoxLayout;
    Button* m_main;
    Button* m_other;
};

} // namespace wings
