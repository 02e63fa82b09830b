#pragma once

#include "ui/theme/appearance.h"

#include <QLabel>

namespace wings {

/// A row of stars as high as `row`, in its middle. Those not earned are hollow.
void paintStars(QPainter& painter, const QRectF& row, int earned, const Theme& theme);

/// The same, large, and with a name for screen readers.
class StarRow : public QLabel {
public:
    StarRow(const Appearance& appearance, int earned);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Appearance& m_appearance;
    int m_earned;
};

} // namespace wings
