#pragma once

#include "ui/theme/appearance.h"

#include <QWidget>

class QLayout;
class QWidget;

namespace wings {

/// A row of segments that shows how far along something is.
class StageBar : public QWidget {
    Q_OBJECT

public:
    enum class State { Ahead, Reached, Right, Wrong };

    struct Segment {
        State state = State::Ahead;
        /// Its tool tip.
        Prose name;
    };

    explicit StageBar(const Appearance& appearance);

    void setSegments(std::vector<Segment> segments);
    void setClickable(bool clickable);
    QRectF segmentRect(int index) const;

    QSize sizeHint() const override;

signals:
    void segmentClicked(int index);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    int indexAt(qreal x) const;

    const Appearance& m_appearance;
    std::vector<Segment> m_segments;
    bool m_clickable = false;
};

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
