#include "ui/pages/puzzles/samples.h"

#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/game/intake.h"
#include "tutor/patterns/names.h"

namespace wings {

PuzzleRecord samplePuzzle(Technique wing)
{
    const QString id = QString::fromStdString(std::string(idOf(wing)));
    PuzzleRecord sample = takeInFile(QStringLiteral(":/samples/%1.txt").arg(id)).first;
    sample.name = Tr::tr("%1 sample").arg(nameOf(wing));
    return sample;
}

} // namespace wings
