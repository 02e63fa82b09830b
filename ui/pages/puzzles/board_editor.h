#pragma once

#include "tutor/coach/coach.h"
#include "tutor/game/work_scene.h"
#include "ui/board/board_widget.h"
#include "ui/panels/controls.h"
#include "ui/panels/prose_label.h"

#include <QButtonGroup>

namespace wings {

class DigitPad;

/// The pad under the coach's advice. While it is visible, it turns what is done on it and on the
/// board into moves of the game.
class BoardEditor : public QWidget {
    Q_OBJECT

public:
    BoardEditor(const Appearance& appearance, BoardWidget& board, Coach& coach);

    /// Puts a scene on the board, with the learner's highlights, ready to be edited.
    void edit(Scene scene);
    void resetTools();
    bool showsHighlight() const { return isVisible() && m_highlight.isOn(); }
    void clearHighlight();

signals:
    /// The learner has changed the game.
    void edited();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// What a digit does.
    enum class Tool { Enter, Mark, Highlight };

    void addTools();
    void addCommands();
    void listenToBoard();
    Tool tool() const { return static_cast<Tool>(m_tools.checkedId()); }
    void choose(Tool chosen);
    void use(Tool chosen, Candidate candidate);
    void erase();
    bool answerKey(int key);
    /// Why a tool can do nothing with this candidate, if so.
    Prose obstacleTo(Tool chosen, Candidate candidate) const;
    void refuse(const Prose& reason);
    template <class... Parts>
    void makeMove(const Parts&... move);
    void refresh();
    Prose caption() const;

    const Appearance& m_appearance;
    BoardWidget& m_board;
    Coach& m_coach;
    Scene m_scene;
    Highlight m_highlight;

    DigitPad* m_pad;
    ProseLabel* m_caption;
    QButtonGroup m_tools;
    Button* m_erase = nullptr;
    Button* m_pairs = nullptr;
    Button* m_fill = nullptr;
};

} // namespace wings
