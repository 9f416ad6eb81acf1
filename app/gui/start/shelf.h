#pragma once

#include <QLabel>
#include <QPushButton>

#include "files/pack_library.h"
#include "gui/start/snug_cards.h"

namespace sheetwright::gui {

/// What there is to go on with: recent characters, the examples, the DM's desk and the rules.
class Shelf : public QWidget {
    Q_OBJECT

public:
    /// The commands are those named "new", "open", "desk" and "reference".
    Shelf(PackLibrary& packs, QList<QAction*> commands);

    /// Reads the files again. With no recent characters, it shows the examples.
    void refresh();

Q_SIGNALS:
    void open(const QString& path);
    void openExample(const QString& path);

private:
    void runCommand(const QString& name);
    QPushButton* commandButton(const QString& command, std::string_view iconName, const QString& text);
    void showExamples(bool shown);
    void forgetCurrent();
    [[nodiscard]] static Card deskCard();

    PackLibrary* m_packs;
    QList<QAction*> m_commands;
    QLabel* m_title;
    SnugCards* m_recent;
    SnugCards* m_examples;
    QPushButton* m_examplesSwitch;
    SnugCards* m_desk;
};

}  // namespace sheetwright::gui
