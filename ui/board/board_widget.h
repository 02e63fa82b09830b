#pragma once

#include "ui/board/board_tool.h"
#include "ui/board/paint/board_painter.h"
#include "ui/theme/appearance.h"

#include <QVariantAnimation>
#include <QWidget>

namespace wings {

/// Draws a Scene, and tells its tool what the learner does on it. It knows no technique and no
/// rule.
class BoardWidget : public QWidget {
    Q_OBJECT

public:
    explicit BoardWidget(const Appearance& appearance, QWidget* parent = nullptr);

    const Scene& scene() const { return m_scene; }
    /// Shows it at once. Cells that are no longer veiled fade in.
    void setScene(Scene scene);
    /// Shows it beat by beat, unless motion is reduced. A key or a click skips to the end.
    void playScene(Scene scene);
    /// Plays one of the scene's cases, or with none goes back to what holds in all.
    void showCase(std::optional<int> index);
    std::optional<int> shownCase() const { return m_case; }
    /// The target under the pointer or the cursor, whose houses are then shown.
    std::optional<Cell> targetInView() const;
    bool isPlaying() const;
    void skipToEnd();

    /// Gives the board's input to this tool in place of the last, and sets all of its switches.
    void setTool(BoardTool& tool, BoardSwitches switches);
    /// Leaves the board with no tool, as a still picture.
    void clearTool() { setTool(m_noTool, {}); }
    const BoardSwitches& switches() const { return m_switches; }
    void switchAids(const Aids& aids) { m_tool->aidsSwitched(aids); }
    /// Lights cells that a text names.
    void setSpotlight(CellSet cells);

    /// Cells that stay blank in every scene, as a diagram's do. It holds from the next scene on.
    void setBlankCells(CellSet cells) { m_blank = cells; }

    /// Cells that are chosen together. With none, the cursor's cell is the one chosen.
    CellSet selection() const { return m_selection; }
    void setSelection(CellSet cells);
    Cell currentCell() const { return m_current; }
    void setCurrentCell(Cell cell);

    const Appearance& appearance() const { return m_appearance; }
    BoardGeometry boardGeometry() const;

signals:
    void sceneChanged();
    void switchesChanged();
    void currentCellChanged(wings::Cell cell);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    using Target = BoardSwitches::Target;

    void present(Scene scene);
    void play();
    BoardOverlay overlay() const;
    /// The candidate that the pointer means at this point; failing that, whose place it is.
    std::optional<Candidate> meantAt(QPointF point) const;
    void pointAt(std::optional<Candidate> place);
    bool isPickable(Candidate place) const;
    bool shows(Candidate candidate) const;
    void typeDigit(const QKeyEvent& press);

    const Appearance& m_appearance;
    Scene m_scene;
    /// The scene as it was set, while one of its cases is on show.
    Scene m_allCases;
    std::optional<int> m_case;
    BoardTool m_noTool;
    BoardTool* m_tool = &m_noTool;
    BoardSwitches m_switches;
    bool m_usesKeys = false;
    /// Whether the pointer has moved to another cell since the scene was set.
    bool m_pointerHasMoved = false;
    Cell m_current = Cell::at(4, 4);
    std::optional<Candidate> m_pointed;
    std::optional<Cell> m_dragged;
    CellSet m_spotlight;
    CellSet m_selection;
    CellSet m_blank;
    CellSet m_fadingIn;
    QVariantAnimation m_beats;
    QVariantAnimation m_fade;
};

} // namespace wings
