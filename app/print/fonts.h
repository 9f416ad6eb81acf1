#pragma once

namespace sheetwright {

inline constexpr const char* labelFamily = "Lato";
inline constexpr const char* proseFamily = "Gentium Plus";

/// Makes the built-in fonts available, once. Needs a QGuiApplication.
void loadLabelFonts();
void loadProseFonts();

}  // namespace sheetwright
