#pragma once

#include <QMenu>

#include "gui/desk/desk_model.h"
#include "gui/homebrew/pack_document.h"

namespace sheetwright::gui {

/// What can be done with a pack as a whole: turn to another, publish it, pass it on, go back to an earlier version.
class PackCommands {
    Q_DECLARE_TR_FUNCTIONS(PackCommands)

public:
    /// Questions are asked over `window`.
    PackCommands(PackDocument& document, DeskModel& desk, QWidget& window)
        : m_document(&document), m_desk(&desk), m_window(&window) {}

    /// Asks first. Returns the pack's folder, or nothing.
    static QString install(QWidget* window, PackLibrary& packs, const QString& file);

    /// The campaign's own pack; else the one that was last edited; else a new one.
    void openTheUsual() const;
    /// The folder of the campaign's last pack that the DM can edit; empty for none.
    [[nodiscard]] QString folderOfTheCampaign() const;
    void open(const QString& folder) const;
    /// So that the editor begins with this pack next time.
    void remember() const;
    void fillMenu(QMenu& menu) const;
    void publish() const;
    /// Whether the campaign has the pack as it is saved. Nothing if it has no version of it.
    [[nodiscard]] std::optional<bool> isPublished() const;

private:
    void begin() const;
    void describe() const;
    void exportAsOneFile() const;
    void restore() const;
    /// Saves, and turns to the first mistake outside the drafts, if there is one.
    [[nodiscard]] bool isReadyToTravel(const QString& title) const;
    [[nodiscard]] bool suitsTheParty(const std::vector<PublishedPack>& packs) const;

    PackDocument* m_document;
    DeskModel* m_desk;
    QWidget* m_window;
};

}  // namespace sheetwright::gui
