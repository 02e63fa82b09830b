#pragma once

#include "picture/reading/picture_reader.h"
#include "tutor/game/correction.h"
#include "ui/board/board_widget.h"
#include "ui/panels/background_task.h"
#include "ui/panels/controls.h"
#include "ui/panels/prose_label.h"

#include <functional>

namespace wings {

class ClueEditor;
class PictureView;

/// The picture beside the board that was read from it, and a panel to correct that.
class CheckScreen : public QWidget {
    Q_OBJECT

public:
    explicit CheckScreen(const Appearance& appearance);

    /// The picture is the `number`th of `count` that came together.
    void check(const PictureReading& reading, int number, int count);
    /// Lets go of the picture.
    void forget();
    const Correction& correction() const { return m_correction; }
    void undo();
    void redo();

signals:
    void changed();
    void accepted();
    void cancelled();
    void skipped();
    void cornersWanted();
    void nextGridWanted();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void makeHeader();
    void makeCard();
    void listenToEditor();
    void arrange();

    template <class... Arguments>
    void change(void (Correction::*edit)(Arguments...), Arguments... arguments);
    void type(Digit digit, bool isShifted);
    void goOn();
    void refresh();
    void askValueOrMark();
    void sumUp();

    const Appearance& m_appearance;
    Correction m_correction;
    SeenCells m_cells;
    /// The doubts that wait for the learner to ask where.
    Doubts m_spoilers;
    BackgroundTask m_diagnosing;
    bool m_isLast = true;

    QWidget* m_header;
    BoardWidget* m_board;
    PictureView* m_picture;
    Card* m_card;
    ProseLabel* m_heading;
    ProseLabel* m_text;
    ProseLabel* m_help;
    ClueEditor* m_editor;
    ProseLabel* m_title = nullptr;
    Button* m_skipPicture = nullptr;
    Button* m_nextGrid = nullptr;
    Button* m_allClues = nullptr;
    Button* m_marking = nullptr;
    Button* m_clue = nullptr;
    Button* m_skip;
    Button* m_where;
    Button* m_otherReading;
    Button* m_next;
};

} // namespace wings
