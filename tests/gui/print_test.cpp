#include <gmock/gmock.h>

#include <QPrintPreviewWidget>

#include "gui/window_driver.h"
#include "print/pdf.h"
#include "support/programs.h"

namespace sheetwright::test {
namespace {

TEST_F(Window, ThePreviewFollowsTheOptions) {
    load(example("wizard"));
    command("print");
    const int full = visible<QPrintPreviewWidget>("print-preview").pageCount();
    saveBytes(folder.filePath("a.pdf"), renderPdf({document().evaluation()}, {}));
    EXPECT_EQ(runProgram("qpdf", {"--show-npages", folder.filePath("a.pdf")}).out, std::to_string(full) + "\n");
    select("layout", "One-page");
    EXPECT_EQ(visible<QPrintPreviewWidget>("print-preview").pageCount(), 1);
}

}  // namespace
}  // namespace sheetwright::test
