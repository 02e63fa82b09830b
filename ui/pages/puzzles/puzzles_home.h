#pragma once

#include "proof/deduction.h"
#include "ui/pages/page.h"

namespace wings {

class Library;
class LibraryView;

/// The ways to get a puzzle in, the samples, and the library.
class PuzzlesHome : public QWidget {
    Q_OBJECT

public:
    explicit PuzzlesHome(const Context& context);

    LibraryView& library() { return *m_library; }

signals:
    void requested(const wings::Request& request);
    void sampleChosen(wings::Technique wing);

private:
    QLayout* makeHeader(const Library& library);
    QLayout* makeSamples();
    void chooseFile();

    const Appearance& m_appearance;
    LibraryView* m_library = nullptr;
};

} // namespace wings
