#pragma once

#include "tutor/scene/stage.h"
#include "ui/theme/appearance.h"

#include <QWidget>

namespace wings {

class BoardWidget;

/// Draws a Fork: two cases side by side, more of them one under another. Hidden if it is empty.
class ForkView : public QWidget {
    Q_OBJECT

public:
    /// While the board shows one case alone, the others fade.
    explicit ForkView(const BoardWidget& board);

    void setFork(Fork fork);
    const Fork& fork() const { return m_fork; }

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override;

signals:
    void branchClicked(wings::Candidate supposed);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void refresh();
    std::optional<Candidate> branchAt(QPointF point) const;

    const BoardWidget& m_board;
    const Appearance& m_appearance;
    Fork m_fork;
};

} // namespace wings
