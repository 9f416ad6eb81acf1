#pragma once

#include "gui/document/page.h"
#include "gui/journal/note_editor.h"
#include "gui/kit/card_view.h"

namespace sheetwright::gui {

/// A list of the player's notes beside the one that is open.
class NotesPart : public Page {
    Q_DECLARE_TR_FUNCTIONS(NotesPart)

public:
    enum class Shelf : std::uint8_t { Diary, PeopleAndDebts };

    NotesPart(Document& document, Shelf shelf);

    void reveal(const std::string& path) override;

protected:
    void refresh() override;

private:
    QPushButton* makeAddButton(NoteKind kind, const QString& text, const char* name);
    void showCurrent();

    Shelf m_shelf;
    CardView* m_list;
    NoteEditor* m_editor;
};

}  // namespace sheetwright::gui
