#include "tutor/patterns/narrator.h"

#include "text/tr.h"
#include "tutor/patterns/argument.h"

namespace wings {

Prose Narrator::either(const Argument& argument) const
{
    return say(Tr::tr("We do not know which case is true, and we need not. In each of them, "
                      "**%1 is %2**."),
               oneOf(argument.landingCells()), argument.digit())
        .addParagraph(say(Tr::tr("Now look for the cells that see %1."), landingName(argument)));
}

Prose Narrator::conclusion(const Argument& argument) const
{
    return say(Tr::tr("%1 is %2"), oneOf(argument.landingCells()), argument.digit());
}

Prose Narrator::zoneName(const Argument& argument) const
{
    return say(Tr::tr("Kill zone: sees %1"), landingName(argument));
}

Prose Narrator::strike(const Argument& argument) const
{
    return say(Tr::tr("The cells that see %1 are the **kill zone**. Wherever the %2 lands, they "
                      "see it, so none of them can be %2."),
               landingName(argument), argument.digit());
}

} // namespace wings
