#pragma once

#include "grid/candidate.h"
#include "text/prose.h"

#include <QString>

#include <map>

namespace wings {

/// A colour for cells and candidates. It means whatever the learner wants it to.
enum class Colour { Blue, Orange, Green, Purple, Yellow, Grey };
inline constexpr int colourCount = 6;

/// "blue"
Prose nameOf(Colour colour);

/// What a learner writes on a board besides digits and candidates. Nothing is deduced from it.
struct Annotations {
    CandidateSet cornerNotes;
    std::map<Cell, Colour> cellColours;
    std::map<Candidate, Colour> candidateColours;

    bool hasColours() const { return !cellColours.empty() || !candidateColours.empty(); }
    bool operator==(const Annotations&) const = default;
};

/// A word for each: `5r1c1` is a corner note, and `r1c1=2` and `5r1c1=2` have the second colour.
QString toText(const Annotations& annotations);
/// Reads what toText wrote, and passes over any word that it does not know.
Annotations parseAnnotations(const QString& text);

} // namespace wings
