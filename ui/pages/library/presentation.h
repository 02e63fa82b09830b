#pragma once

#include "tutor/quiz/question_set.h"
#include "ui/pages/board_screen.h"

#include <QDialog>

namespace wings {

class Notice;
class StagePlayer;

/// A set on the whole screen, for a projector: each position bare, and then its stages. One key
/// leads through it all. It is deleted when it closes.
class Presentation : public QDialog {
public:
    /// The set has at least one question.
    Presentation(Settings& settings, QuestionSet set, QWidget& parent);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showBare(int index);
    void showArgument(int index);
    void goOn();
    void goBack();
    bool isAtLastStage() const;
    void showNote();

    /// Its own, since the text grows with this window and not with the main one.
    Appearance m_appearance;
    BoardScreen m_screen{m_appearance};
    QuestionSet m_set;
    int m_index = 0;
    bool m_isBare = true;
    StagePlayer* m_player;
    Notice* m_note;
};

} // namespace wings
