#include "gui/document.h"

#include "files/storage.h"

namespace sheetwright::gui {

class Document::Edit : public QUndoCommand {
public:
    Edit(Document& document, const QString& name, Character next, QString mergeKey)
        : QUndoCommand(name),
          m_document(&document),
          m_before(document.character()),
          m_after(std::move(next)),
          m_mergeKey(std::move(mergeKey)) {}

    void undo() override { m_document->adopt(m_before); }
    void redo() override { m_document->adopt(m_after); }
    [[nodiscard]] int id() const override { return m_mergeKey.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto* next = dynamic_cast<const Edit*>(other);
        if (next == nullptr || next->m_mergeKey != m_mergeKey) return false;
        m_after = next->m_after;
        return true;
    }

private:
    Document* m_document;
    Character m_before;
    Character m_after;
    QString m_mergeKey;
};

Document::Document(Evaluation evaluation, QString path)
    : m_evaluation(std::move(evaluation)), m_path(std::move(path)) {}

// The stack signals while it is destroyed.
Document::~Document() { m_undo.disconnect(); }

void Document::edit(const QString& name, Character next, const QString& mergeKey) {
    if (next != character()) m_undo.push(new Edit(*this, name, std::move(next), mergeKey));
}

void Document::adopt(const Character& character) {
    // Whoever is drawing from the old evaluation keeps it until the signal has been handled.
    const Evaluation previous = std::exchange(m_evaluation, Evaluation(rulebook(), character));
    Q_EMIT changed();
}

void Document::saveAs(const QString& path) {
    saveCharacter(path, character());
    m_path = path;
    m_undo.setClean();
}

}  // namespace sheetwright::gui
