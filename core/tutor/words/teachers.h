#pragma once

#include "tutor/words/teacher.h"

// Each is defined in its technique's file in this folder. Others reach them by teacherOf.
namespace wings {

const WingTeacher& yWingTeacher();
const WingTeacher& xyzWingTeacher();
const WingTeacher& wWingTeacher();
const WingTeacher& wxyzWingTeacher();
const WingTeacher& xyChainTeacher();
const Teacher& chainTeacher();

} // namespace wings
