#pragma once

#include "ui/board/board_geometry.h"
#include "ui/board/board_painter.h"
#include "ui/theme/appearance.h"

#include <QVariantAnimation>
#include <QWidget>

namespace wings {

/// Draws a Scene and reports what the learner does on it. It knows no technique and no rule.
///
/// Keys: the arrows move a cursor; Enter and Space pick its cell, where cells are the target;
/// a digit is reported with the cell. Any other key goes on to the page.
class BoardWidget : public QWidget {
    Q_OBJECT

public:
    /// What lights up under the pointer, to show what a click would pick.
    enum class Target { Nothing, Cells, Candidates };

    explicit BoardWidget(const Appearance& appearance, QWidget* parent = nullptr);

    const Scene& scene() const { return m_scene; }
    /// Shows it at once. Cells that are no longer veiled fade in.
    void setScene(Scene scene);
    /// Shows it beat by beat, unless motion is reduced. A key or a click skips to the end.
    void playScene(Scene scene);
    /// Plays one of the scene's cases, or with none goes back to what holds in all.
    void showCase(std::optional<int> index);
    std::optional<int> shownCase() const { return m_case; }
    bool isPlaying() const;
    void skipToEnd();

    void setTarget(Target target);
    /// Whether this candidate is on show, and candidates are the target.
    bool picks(Candidate candidate) const
    {
        return m_target == Target::Candidates && shows(candidate);
    }
    /// Whether pointing at a cell lights what it sees. On by default.
    void setShowsSight(bool shows);
    /// Lights cells that a text names.
    void setSpotlight(CellSet cells);

    /// Cells that stay blank in every scene, as a diagram's do. It holds from the next scene on.
    void setBlankCells(CellSet cells) { m_blank = cells; }

    /// Cells that are chosen together. With none, the cursor's cell is the one chosen.
    CellSet selection() const { return m_selection; }
    void setSelection(CellSet cells);
    Cell currentCell() const { return m_current; }
    void setCurrentCell(Cell cell);
    /// Whether the cursor is always drawn, as when entering digits. Else only keys bring it up.
    void setKeepsCursor(bool keeps);

    const Appearance& appearance() const { return m_appearance; }
    BoardGeometry boardGeometry() const;

signals:
    void sceneChanged();
    void currentCellChanged(wings::Cell cell);
    /// Enter on it, or a left click that picks no candidate.
    void cellPicked(wings::Cell cell);
    /// A left click on a candidate that is there, unless cells are the target; or its digit typed
    /// without modifiers, while candidates are.
    void candidatePicked(wings::Candidate candidate);
    /// A right click on a digit's keypad place in an empty cell, whether or not the mark is there.
    void placeRightClicked(wings::Candidate place);
    /// Any digit key, on any keyboard layout. A keypad digit with Shift counts as Shift and digit.
    void digitTyped(wings::Candidate candidate, Qt::KeyboardModifiers modifiers);
    /// The pointer, pressed on `from`, has moved on into `to`. The next drag starts from there.
    void cellDragged(wings::Cell from, wings::Cell to);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void present(Scene scene);
    void play();
    BoardOverlay overlay() const;
    void pointAt(std::optional<Candidate> place);
    bool isPickable(Candidate place) const;
    bool shows(Candidate candidate) const;
    void typeDigit(Digit digit, Qt::KeyboardModifiers modifiers);

    const Appearance& m_appearance;
    Scene m_scene;
    /// The scene as it was set, while one of its cases is on show.
    Scene m_allCases;
    std::optional<int> m_case;
    Target m_target = Target::Nothing;
    bool m_showsSight = true;
    bool m_keepsCursor = false;
    bool m_usesKeys = false;
    /// Whether the pointer has moved to another cell since the scene was set.
    bool m_isRoaming = false;
    Cell m_current = Cell::at(4, 4);
    std::optional<Candidate> m_pointed;
    std::optional<Cell> m_dragged;
    CellSet m_spotlight;
    CellSet m_selection;
    CellSet m_blank;
    CellSet m_unveiling;
    QVariantAnimation m_beats;
    QVariantAnimation m_fade;
};

} // namespace wings
