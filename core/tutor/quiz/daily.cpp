#include "tutor/quiz/daily.h"

#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/progress/statistics.h"

#include <QStringList>

#include <array>
#include <cassert>

namespace wings {

QuestionOrder dailyOrder(QDate day, int index)
{
    assert(day.isValid());
    using enum Difficulty;
    constexpr std::array<Difficulty, dailyLength> steps{Easy, Easy, Medium, Medium, Hard};
    const auto wings = firstWings().first(3);
    Random random = Random::forItem(static_cast<std::uint64_t>(day.toJulianDay()), index);
    const Technique wing = index < std::ssize(wings) ? wings[index] : random.pick(wings);
    return {.plan = {.skill = {wing, QuestionKind::Find},
                     .difficulty = steps.at(index),
                     .shape = index == 0 ? FindTrait::Sparse : FindShape()},
            .seed = random.next(),
            .keepsDifficulty = true};
}

QString sharedResultOf(const Round& five)
{
    assert(five.answered() == dailyLength);
    QStringList marks;
    for (const Round::Entry& entry : five.entries()) {
        if (entry.isMiss()) {
            marks << QStringLiteral("✗");
        } else {
            marks << (entry.hinted ? Tr::tr("✓ with help") : "✓ " + clockText(entry.time));
        }
    }
    return Tr::tr("Wing Tutor: the five of %1\n%2 of %3 found\n%4\n")
        .arg(five.choice().day.toString(Qt::ISODate))
        .arg(five.rightCount())
        .arg(dailyLength)
        .arg(marks.join(" · "));
}

QDate lastOpenDay(QDate today, const DaysPlayed& played)
{
    return played.contains(today.addDays(1)) ? today.addDays(1) : today;
}

} // namespace wings
