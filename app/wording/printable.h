#pragma once

#include <QString>

namespace sheetwright {

/// With a visible mark for each line break and control character, so that users' text can neither steer a terminal nor
/// pass for a line of ours.
inline QString printableLine(QString text) {
    for (QChar& letter : text) {
        const QChar::Category category = letter.category();
        if (category == QChar::Other_Control || category == QChar::Separator_Line ||
            category == QChar::Separator_Paragraph)
            letter = QChar::ReplacementCharacter;
    }
    return text;
}

}  // namespace sheetwright
