#pragma once

#include <QStackedWidget>

#include "gui/document/page.h"

namespace sheetwright::gui {

class BuildScreen;
class CampaignNotices;
class ModeBar;

/// One character: the bar, the screen of the current mode, and the whole sheet if it is wanted beside that.
class Editor : public QWidget {
    Q_OBJECT

public:
    /// The commands go on the bar.
    Editor(std::unique_ptr<Document> document, const QList<QAction*>& commands);

    [[nodiscard]] Document& document() const { return *m_document; }
    [[nodiscard]] Mode mode() const { return m_mode; }
    /// A problem, else the first open choice, else Play.
    void goToWhatIsNext();
    void goTo(Mode mode, const std::string& path = {});
    void goToStep(Step step, const std::string& path = {});
    void levelUp();
    void levelDown();
    void finishForMe();
    /// Looks for the DM's file again.
    void lookAtCampaign();
    /// For the current mode.
    void toggleSheet();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    Page* makeScreen(Mode mode);
    Page& showScreen(Mode mode);
    BuildScreen& showBuilder();
    QWidget* makeNotice();
    [[nodiscard]] bool wantsSheet() const;
    void placeSheet();

    Document* m_document;
    ModeBar* m_bar;
    CampaignNotices* m_campaignNotices;
    QStackedWidget* m_stack;
    Page* m_sheet = nullptr;
    Mode m_mode = Mode::Build;
    std::array<Page*, allModes.size()> m_screens{};
    std::array<std::optional<bool>, allModes.size()> m_sheetWishes{};
    QLayout* m_body = nullptr;
};

}  // namespace sheetwright::gui
