#include "tutor/words/teacher.h"

#include "text/tr.h"
#include "tutor/argument/argument.h"
#include "tutor/words/teachers.h"

namespace wings {

const WingTeacher& wingTeacherOf(Technique technique)
{
    switch (technique) {
    case Technique::XyzWing:
        return xyzWingTeacher();
    case Technique::WWing:
        return wWingTeacher();
    case Technique::WxyzWing:
        return wxyzWingTeacher();
    case Technique::XyChain:
        return xyChainTeacher();
    default:
        assert(technique == Technique::YWing);
        return yWingTeacher();
    }
}

const Teacher& teacherOf(Technique technique)
{
    return technique == Technique::Chain ? chainTeacher() : wingTeacherOf(technique);
}

Roles Teacher::roles(const Argument& argument) const
{
    Scene scene;
    scene.setRole(argument.deduction().pivot, Role::pivot());
    scene.setRole(argument.deduction().wings, Role::wing());
    return scene.roles;
}

Prose Teacher::landingName(const Argument& /*argument*/) const
{
    return say(Tr::tr("both {wings}"));
}

Prose Teacher::either(const Argument& argument) const
{
    return say(Tr::tr("We do not know which case is true, and we need not. In each of them, "
                      "**%1 is %2**."),
               oneOf(argument.landingCells()), argument.digit())
        .addParagraph(say(Tr::tr("Now look for the cells that see %1."), landingName(argument)));
}

Prose Teacher::conclusion(const Argument& argument) const
{
    return say(Tr::tr("%1 is %2"), oneOf(argument.landingCells()), argument.digit());
}

Prose Teacher::strike(const Argument& argument) const
{
    return say(Tr::tr("The cells that see %1 are the **kill zone**. Wherever the %2 lands, they "
                      "see it, so none of them can be %2."),
               landingName(argument), argument.digit());
}

std::optional<Objection> Teacher::objectionTo(const Argument& /*argument*/,
                                              Candidate /*wrong*/) const
{
    return std::nullopt;
}

} // namespace wings
