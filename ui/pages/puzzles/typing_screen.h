#pragma once

#include "tutor/game/puzzle_entry.h"
#include "ui/pages/board_screen.h"
#include "ui/pages/puzzles/errand.h"
#include "ui/panels/notice.h"

namespace wings {

/// Takes a puzzle down from a newspaper, and counts its solutions as it comes.
class TypingScreen : public BoardScreen {
    Q_OBJECT

public:
    explicit TypingScreen(const Appearance& appearance);

    void start(const Position& position);

signals:
    void typed(const wings::Position& position);
    void cancelled();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makePad();
    void type(Digit digit, PuzzleEntry::Kind kind);
    bool answerKey(int key);
    void change(void (PuzzleEntry::*edit)());
    void refresh();
    void showCount(const ClueCount& count);
    void finish();

    const Appearance& m_appearance;
    PuzzleEntry m_entry;
    Errand m_counting;
    Notice* m_count;
    Button* m_done;
};

} // namespace wings
