#pragma once

#include "store/store.h"
#include "tests/support/grids.h"
#include "tests/ui/support/exercise_test.h"
#include "ui/panels/notice.h"

namespace wings {

class PracticeTest : public ExerciseTest {
protected:
    void practise(const Practise& request)
    {
        window().open(request);
        awaitQuestion();
    }

    std::vector<Attempt> attempts() { return store().attempts().latest(100); }
};

} // namespace wings
