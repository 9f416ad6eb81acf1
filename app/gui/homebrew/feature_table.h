#pragma once

#include <QGridLayout>

#include "gui/homebrew/pack_document.h"
#include "sheetwright/homebrew/outline.h"

namespace sheetwright::gui {

/// The features of an entry. A class or an archetype has them in a table by level, beside its numbers that grow.
class FeatureTable : public QWidget {
    Q_OBJECT

public:
    FeatureTable(PackDocument& document, const homebrew::Subject& owner);

Q_SIGNALS:
    void featureWanted(int level);
    void copyWanted();

private:
    QWidget* chipsOf(const std::vector<homebrew::Subject>& features, int level, bool isUsual);
    void addLevels(QGridLayout& grid, const homebrew::LevelTable& table);

    PackDocument* m_document;
};

}  // namespace sheetwright::gui
