#pragma once

#include <QPlainTextEdit>
#include <QStackedWidget>

#include "gui/desk/findings_list.h"
#include "gui/kit/card_view.h"
#include "gui/kit/elided_label.h"
#include "gui/kit/rich_text.h"
#include "gui/sheet/sheet_text.h"

namespace sheetwright::gui {

/// One member: what has changed, the whole sheet, gear and journal, and what the DM keeps or sends.
class MemberPanel : public QWidget {
    Q_OBJECT

public:
    explicit MemberPanel(DeskModel& desk);
    ~MemberPanel() override;

    /// With an unknown key it is empty.
    void present(const QString& key);

private:
    enum class Part : std::uint8_t { Changes, Sheet, Gear, Journal, Notes };

    QWidget* makeNotes();
    void refresh();
    void presentSheet(const Evaluation& character);
    void presentJournal(const Evaluation& character);
    void presentNotes(const Member& member);
    void keepNotes();
    void copyNote();
    void removeMember();

    DeskModel* m_desk;
    QString m_key;
    Part m_part = Part::Changes;
    ElidedLabel* m_title;
    ElidedLabel* m_about;
    ChipRow* m_parts;
    QStackedWidget* m_stack;
    FindingsList* m_findings;
    RichText* m_sheet;
    std::optional<SheetText> m_sheetText;
    LineList* m_journal;
    QPlainTextEdit* m_privateNotes;
    QLineEdit* m_message;
    LineList* m_history;
    QTimer m_typing;
    QPushButton* m_copy;
    QPushButton* m_approve;
};

}  // namespace sheetwright::gui
