#include <gtest/gtest.h>

// GoogleTest's ASSERT and SKIP only return from the function that they are in, so a test would run
// on after its helper had failed. Every test program links with this listener, which ends the test
// instead.
namespace wings {
namespace {

class EndOnAssert : public testing::EmptyTestEventListener {
    void OnTestPartResult(const testing::TestPartResult& result) override
    {
        // A failure with no file is an exception that has ended the test already.
        if ((result.fatally_failed() || result.skipped()) && result.file_name() != nullptr) {
            throw testing::AssertionException(result);
        }
    }
};

[[maybe_unused]] const bool isListening = [] {
    testing::UnitTest::GetInstance()->listeners().Append(new EndOnAssert);
    return true;
}();

} // namespace
} // namespace wings
