#pragma once

#include "tutor/quiz/round.h"
#include "ui/pages/board_screen.h"

class QStackedLayout;

namespace wings {

class StagePlayer;
class SummaryPanel;

/// The boards of a round of finds, each as its wing's emblem over its time.
class FindTiles : public QWidget {
    Q_OBJECT

public:
    explicit FindTiles(const Appearance& appearance);

    /// Adds the boards that have been dealt with since the last call.
    void follow(const Round& round);
    void clear();
    /// Gives the keyboard focus to the next miss after this board, or else to that board.
    void focusFrom(int index);

signals:
    void chosen(int index);

private:
    const Appearance& m_appearance;
    std::vector<bool> m_misses;
};

/// What a sprint and a day's five share: a summary of boards, each of which can be walked through.
class FindsScreen : public BoardScreen {
    Q_OBJECT

public:
    explicit FindsScreen(const Appearance& appearance);

protected:
    QStackedLayout& panels() { return *m_panels; }
    SummaryPanel& summary() { return *m_summary; }
    /// Brings the summary to the front, with the round's boards if there is one.
    void showSummary(std::optional<Round> round, Scene scene);
    void walkThrough(int index);

private:
    void returnToSummary();

    QStackedLayout* m_panels;
    SummaryPanel* m_summary;
    FindTiles* m_tiles;
    /// Made when it is first needed.
    StagePlayer* m_player = nullptr;
    std::optional<Round> m_summarised;
    Scene m_scene;
    int m_walked = 0;
};

} // namespace wings
