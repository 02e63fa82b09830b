#pragma once

#include "proof/deduction.h"
#include "text/prose.h"
#include "tutor/exercise/exercise.h"
#include "tutor/review/move_log.h"

namespace wings {

using Action = std::function<void()>;

/// Something that the learner can do next.
struct Offer {
    Prose label;
    Action action;
    /// A letter that chooses it, or 0.
    char key = 0;
};

struct Remark {
    Mood mood = Mood::Neutral;
    Prose title;
    Prose text;
};

/// Steps to choose among. The one chosen is shown on the board.
struct StepMenu {
    std::vector<Deduction> steps;
    /// Whether each follows the one before, rather than being one of several ways on.
    bool isSequence = false;
    int chosen = 0;
    std::function<Scene(int index)> preview;
    /// What a double click or Enter on a step does.
    Action activate;
};

/// The step that advice hints at, and how much it gives away, as an Attempt counts it.
struct GivenHint {
    Deduction step;
    int rung = 1;
};

/// A line for the learner to type or paste.
struct Field {
    QString name;
    QString example;
    QString text;
    /// Enter hands the text in.
    std::function<void(const QString&)> submit;
};

/// What the coach says, shows and offers at one moment.
struct Advice {
    /// Above the board. If empty, the board can be edited, and the game's progress stands there.
    Prose title;
    Prose heading;
    /// The way back.
    Action close;
    std::optional<Remark> remark;
    Prose text;
    std::optional<Field> field;
    std::optional<StepMenu> menu;
    std::vector<Offer> rows;
    std::vector<Offer> secondary;
    std::optional<Offer> primary;
    /// If none, the board as the learner has written it.
    std::optional<Scene> scene;
    /// What follows an edit, an undo or a redo, in place of the usual.
    Action afterEdit;
    /// What picking a candidate, or a placed digit, does on a board that cannot be edited.
    std::function<void(Candidate)> pick;
    /// For the move log, which sees by itself when an argument or a list of steps is shown.
    std::optional<GivenHint> hint;

    // Either of these takes the whole panel, and `primary` then follows its end.

    /// The text and the rows stand under the first of them.
    Stages stages;
    std::optional<Deduction> wing;
    std::shared_ptr<Exercise> exercise;

    bool isEditable() const { return title.isEmpty(); }
};

/// For the button that takes a step: "Strike the 9", "Enter the 4".
Prose takingLabel(const Deduction& step);

/// What the step did, and which of the singles that it `opened` can be entered now.
Prose takingReport(const Deduction& step, const CandidateSet& opened);

/// The help that advice gives by being shown, if any: a hint, an argument or a list of steps.
std::optional<GameMove> helpIn(const Advice& advice, const Position& position);
/// The further help that has been taken within its exercise, if any.
std::optional<GameMove> helpTakenIn(const Advice& advice, const Position& position);

} // namespace wings
