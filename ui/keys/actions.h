#pragma once

#include "ui/keys/keyboard.h"

#include <QKeyCombination>
#include <QList>
#include <QString>

#include <functional>
#include <span>
#include <vector>

class QKeyEvent;
class QWidget;

// The one table of what keys and menus do. Widgets ask it what a key means, and the menus, the
// sheet of F1 and the tool tips read their keys from it.
namespace wings {

/// Where an action's keys work. One key may mean something else in each.
enum class KeyScope {
    Everywhere,
    Board,
    Game,
    Selection,
    Typing,
    Picture,
    Coach,
    WalkThrough,
    Review,
    Question,
    PuzzleList,
    Menus,
};

enum class ActionId {
    None,
    // Everywhere
    NextControl,
    PressButton,
    CloseGlossary,
    // Board
    MoveCursor,
    PickCell,
    PickCandidate,
    // Game
    UseTool,
    UseOtherTool,
    WriteMark,
    WriteNote,
    LightDigit,
    UseToolOnCell,
    Erase,
    SwapToMarks,
    SwapToNotes,
    SwapToColours,
    FillMarks,
    LightPairs,
    ShowLinks,
    ClearSelection,
    // Selection
    ExtendSelection,
    KeepSelection,
    ToggleCell,
    SelectAllCells,
    // Typing
    TypeClue,
    SkipCell,
    StepBack,
    EraseClue,
    FinishTyping,
    // Picture
    CorrectDigit,
    CorrectMarks,
    ToggleClue,
    EraseMisread,
    AcceptReading,
    MoveCorner,
    NextCorner,
    CancelCorners,
    // Coach
    AskHint,
    SeeSomething,
    JudgeCells,
    AskWhy,
    CheckChain,
    SearchTogether,
    SkipRoutine,
    WalkToWing,
    CheckOwnWork,
    ListWaysOn,
    ShowSolvingPath,
    ReviewGame,
    CloseAnswer,
    // WalkThrough
    NextStage,
    PreviousStage,
    LeaveWalkThrough,
    // Review
    PreviousMoment,
    NextMoment,
    PreviousMove,
    NextMove,
    LeaveReview,
    // Question
    TakeHint,
    CheckAnswer,
    HintOrGoOn,
    GoBack,
    SkipBoard,
    PauseSprint,
    // PuzzleList
    OpenListed,
    RenameListed,
    SelectListed,
    DeleteListed,
    MoveListedUp,
    MoveListedDown,
    // Menus
    NewPuzzle,
    TypePuzzle,
    NewDiagram,
    OpenFile,
    SavePuzzle,
    SavePicture,
    PrintPosition,
    PrintPuzzle,
    PrintWorksheet,
    BackUp,
    Restore,
    Quit,
    Undo,
    Redo,
    Paste,
    CopyPuzzle,
    CopyPicture,
    CopyArgument,
    CopyForumAnswer,
    CopyForumHint,
    AddToSet,
    ShowKeys,
    ShowGlossary,
    ShowAbout,
};

/// A row of the table. An action with keys that F1 leaves out has a second row for them.
struct ActionRow {
    /// How the sheet of F1 shows it.
    enum class Listing { OwnLine, SameLine, Hidden };

    KeyScope scope;
    ActionId id;
    QList<QKeyCombination> keys;
    /// What it does, or its entry in a menu.
    QString text;
    Listing listing = Listing::OwnLine;
};

std::vector<ActionRow> actionTableFor(KeySystem system);
/// That of this system.
std::span<const ActionRow> actionTable();
/// The action's first row.
const ActionRow& rowOf(ActionId action);

/// What a key press means in a scope. More modifiers may be held than a row names, except with a
/// letter. Of several rows that fit, the last one counts.
ActionId actionFor(KeyScope scope, const QKeyEvent& press);
bool triggers(const QKeyEvent& press, ActionId action);
/// Lets the action's keys work wherever the focus is, while `owner` is visible.
void addShortcut(ActionId action, QWidget& owner, const std::function<void()>& handler);
/// The keys as the learner reads them, such as "Delete, Backspace, 0".
QString keyNames(const ActionRow& row);
QString keyNames(ActionId action);

} // namespace wings
