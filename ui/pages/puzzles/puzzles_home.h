#pragma once

#include "proof/deduction.h"
#include "ui/pages/page.h"
#include "ui/pages/plain_screen.h"

namespace wings {

class Library;
class LibraryView;

/// The ways to get a puzzle in, the samples, and the library.
class PuzzlesHome : public PlainScreen, public Undoable {
    Q_OBJECT

public:
    explicit PuzzlesHome(const Context& context);

    LibraryView& library() { return *m_library; }
    bool canUndo() const override;
    void undo() override;

signals:
    void requested(const wings::Request& request);
    void sampleChosen(wings::Technique wing);

private:
    void addWaysIn(const Library& library);
    QLayout* makeSamples();

    LibraryView* m_library;
};

} // namespace wings
