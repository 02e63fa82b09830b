#pragma once

#include "tutor/game/puzzle_entry.h"
#include "ui/pages/board_screen.h"
#include "ui/pages/page.h"
#include "ui/panels/background_task.h"
#include "ui/panels/notice.h"

namespace wings {

class ClueEditor;
class UnfinishedWork;

/// Takes a puzzle down from a newspaper, or corrects the clues of one, and counts its solutions as
/// it comes. A new puzzle is kept in the store at each key, until it is finished.
class TypingScreen : public BoardScreen, public Undoable {
    Q_OBJECT

public:
    explicit TypingScreen(const Context& context);

    /// Goes on with the new puzzle, from where it was left.
    void resumeDraft();
    /// Puts a grid that was only partly read in its place, as one step of undo.
    void replaceDraft(const Position& partialGrid);
    /// Corrects a puzzle, and leaves the new one as it is.
    void editClues(const Position& position, const Diagnosis& doubt);

    const PuzzleEntry& entry() const { return m_entry; }
    /// False while a puzzle's clues are being corrected.
    bool isOnDraft() const { return !m_original; }

    bool canUndo() const override { return m_entry.canUndo(); }
    bool canRedo() const override { return m_entry.canRedo(); }
    void undo() override { change(&PuzzleEntry::undo); }
    void redo() override { change(&PuzzleEntry::redo); }

signals:
    void typed(const wings::Position& position);
    void changed();
    /// The learner has left the new puzzle for now.
    void draftLeft();
    /// The learner has left the clues as they were.
    void editingLeft();

private:
    void listenToEditor();
    void begin(const Prose& heading, const Prose& help);
    void keepDraft();
    void type(Digit digit, PuzzleEntry::Kind kind);
    void change(void (PuzzleEntry::*edit)());
    void refresh();
    void showCount(const ClueCount& count);
    void finish();
    void leave();

    const Appearance& m_appearance;
    UnfinishedWork& m_unfinished;
    PuzzleEntry m_entry;
    /// The puzzle whose clues are being edited, as it was. None while a new one is typed.
    std::optional<Position> m_original;
    BackgroundTask m_counting;
    ProseLabel* m_heading;
    ProseLabel* m_help;
    Notice* m_count;
    ClueEditor* m_editor;
    Button* m_done;
    Button* m_undo;
    Button* m_clear;
};

} // namespace wings
