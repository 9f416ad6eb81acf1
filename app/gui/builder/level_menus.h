#pragma once

#include <QCoreApplication>
#include <QWidget>
#include <functional>

#include "gui/document/document.h"
#include "gui/kit/chip.h"
#include "sheetwright/building/decisions.h"

namespace sheetwright::gui {

/// What can be done with the levels. Each menu opens under its anchor.
class LevelMenus {
    Q_DECLARE_TR_FUNCTIONS(LevelMenus)

public:
    /// Shows the decision at a path or, with an empty one, the first that is open.
    using Lead = std::function<void(const std::string& path)>;

    /// Returns the path of what the new level asks first.
    static std::string levelUp(Document& document);
    static void showGoTo(QWidget& anchor, Document& document, const Lead& lead);
    /// Up, down, the plan, and experience or milestones.
    static void showMore(QWidget& anchor, Document& document, const Lead& lead);

    /// The chips that follow a level's decisions, given that of its class.
    static QList<ChipRow::Item> chipsOf(const Character& character, const Decision& level);
    /// Does what one of those says.
    static void follow(const QString& key, QWidget& anchor, Document& document, const Decision& level,
                       const Lead& lead);

private:
    static void showHitPoints(QWidget& anchor, Document& document, const Decision& level);
};

}  // namespace sheetwright::gui
