#include <gmock/gmock.h>

#include "fuzz/targets.h"
#include "support/files.h"

namespace sheetwright::test {
namespace {

// A seed that is refused gives the fuzzer nothing to start from. So every input must load, but for an earlier find
// whose cure was to refuse it: its name begins with "refused".
TEST(Fuzzing, SeedsLoadAndEarlierFindsRunClean) {
    const auto inputs = filesBelow("tests/fuzz/inputs");
    EXPECT_GE(inputs.size(), 3);
    for (const std::filesystem::path& input : inputs) {
        SCOPED_TRACE(input.string());
        const std::string target = input.parent_path().filename().string();
        const std::string refusal = fuzz::run(target, textOfFile(input));
        const bool mustLoad = !input.filename().string().starts_with("refused");
        EXPECT_EQ(refusal.empty(), mustLoad) << refusal;
    }
}

TEST(Fuzzing, EveryTargetSaysWhenItRefusesAnInput) {
    for (const char* target : {"sheet", "campaign", "pack", "expression", "dice"})
        EXPECT_THAT(fuzz::run(target, "(("), testing::Not(testing::IsEmpty())) << target;
}

}  // namespace
}  // namespace sheetwright::test
