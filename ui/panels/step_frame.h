#pragma once

class QLayout;
class QWidget;

namespace wings {

/// The parts of a panel that steps through something, from top to bottom.
struct StepFrame {
    QWidget* counter;
    /// A quiet button beside the counter.
    QWidget* corner;
    QWidget* body;
    QWidget* bar;
    QWidget* back;
    QWidget* next;
    /// More buttons, above the bar.
    QLayout* more = nullptr;

    void arrangeIn(QWidget& panel) const;
};

} // namespace wings
