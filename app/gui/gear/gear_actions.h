#pragma once

#include <QCoreApplication>

#include "gui/gear/load_bar.h"
#include "gui/kit/changes_panel.h"

namespace sheetwright::gui {

/// A command under the name of its undo step.
struct GearAction {
    QString name;
    Command command;
};

/// Sends the Gear screen's commands, and shows beforehand what they would change.
class GearActions {
    Q_DECLARE_TR_FUNCTIONS(GearActions)

public:
    GearActions(Document& document, LoadBar& load, ChangesPanel& changes)
        : m_document(&document), m_load(&load), m_changes(&changes) {}

    [[nodiscard]] Document& document() const { return *m_document; }
    /// It also says what was put away. Returns whether the command was accepted.
    bool send(const GearAction& action);

    /// Shows this until another takes its place. Returns the problems and warnings that it would bring.
    QStringList preview(std::optional<Command> command);
    /// Shows this while the pointer or the keyboard rests on its control. With nothing, the preview comes back.
    void glance(const std::optional<GearAction>& action);

private:
    QStringList show(const std::optional<Command>& command);

    Document* m_document;
    LoadBar* m_load;
    ChangesPanel* m_changes;
    std::optional<Command> m_previewed;
};

}  // namespace sheetwright::gui
