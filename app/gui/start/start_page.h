#pragma once

#include <QComboBox>
#include <QLabel>
#include <QPushButton>

#include "gui/start/beginning.h"

namespace sheetwright::gui {

class CampaignField;
class ClassChooser;
class GameField;
class Shelf;

/// The characters that there are, beside the question of whom to play next.
class StartPage : public QWidget {
    Q_OBJECT

public:
    /// The commands are the Shelf's.
    StartPage(PackLibrary& packs, const QList<QAction*>& commands);

    /// The next character is made for the campaign in this file.
    void chooseCampaign(const QString& path);

Q_SIGNALS:
    void open(const QString& path);
    void openExample(const QString& path);
    /// A new character, either complete or with its choices open.
    void made(const sheetwright::Character& character);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeFooter();
    void refresh();
    void followCampaign();
    void enableButtons();
    [[nodiscard]] Beginning beginning() const;
    void handOver(const std::variant<Character, Reason>& result);

    PackLibrary* m_packs;
    Character m_blank;
    Shelf* m_shelf;
    ClassChooser* m_chooser;
    CampaignField* m_campaign;
    GameField* m_game;
    QComboBox* m_level;
    QLabel* m_note;
    QPushButton* m_build;
    QPushButton* m_guide;
};

}  // namespace sheetwright::gui
