#pragma once

namespace sheetwright {

inline constexpr const char* labelFamily = "Lato";
inline constexpr const char* titleFamily = "Gentium Plus";

/// Makes the built-in fonts available, once. Needs a QGuiApplication.
void loadFonts();

}  // namespace sheetwright
