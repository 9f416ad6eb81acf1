#pragma once

namespace sheetwright {

inline constexpr const char* labelFamily = "Lato";
inline constexpr const char* titleFamily = "Gentium Plus";

/// Makes the built-in fonts available, once. Needs a QGuiApplication.
void loadFonts();
/// Returns its number in the font database.
int addBuiltInFont(const QString& name);

}  // namespace sheetwright
