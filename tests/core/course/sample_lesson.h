#pragma once

#include "tutor/course/lesson.h"

namespace wings::course {

/// A lesson whose first step is on a Y-Wing with pivot r3c9 (5, 9) and wings r9c9 (3, 5) and r2c7
/// (3, 9), which strikes the 3 in r1c9 and r8c7. `lines` begin on line 8.
inline Script sampleLesson(const QString& lines)
{
    return {"sample.lesson", R"(title: Sample
summary: A summary.
takeaway: A takeaway.
step: A step
  board :0000:x:65....2..+4+7......631.+6.8+47..6+1...+532+2+8453+1.+6..+3+5.6.+8+415+93.4+6+1+2.+1+2+6..9..48+47...69.:::
  pattern y-wing r2c7 r3c9 r9c9
  say: Look.
)" + lines};
}

} // namespace wings::course
