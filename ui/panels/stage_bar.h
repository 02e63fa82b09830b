#pragma once

#include "ui/theme/appearance.h"

#include <QWidget>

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
    /// `count` unnamed segments, reached up to and including `current`.
    void setProgress(int current, int count);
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

} // namespace wings
