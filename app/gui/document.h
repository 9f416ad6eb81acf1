#pragma once

#include <QObject>
#include <QUndoStack>

#include "sheetwright/evaluation.h"

namespace sheetwright::gui {

/// One open character. Every edit goes through edit(), which evaluates and signals.
class Document : public QObject {
    Q_OBJECT

public:
    Document(Evaluation evaluation, QString path);
    ~Document() override;

    [[nodiscard]] const Evaluation& evaluation() const { return m_evaluation; }
    [[nodiscard]] const Character& character() const { return m_evaluation.character(); }
    [[nodiscard]] const Sheet& sheet() const { return m_evaluation.sheet(); }
    [[nodiscard]] const Rulebook& rulebook() const { return m_evaluation.rulebook(); }
    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] bool modified() const { return !m_undo.isClean(); }
    [[nodiscard]] QUndoStack& undoStack() { return m_undo; }

    /// One undo step; consecutive edits with the same non-empty merge key, such as typing, share one.
    void edit(const QString& name, Character next, const QString& mergeKey = {});
    /// Throws FileError.
    void saveAs(const QString& path);

Q_SIGNALS:
    void changed();
    /// Something that an edit did besides what was asked.
    void remark(const QString& text);

private:
    class Edit;
    void adopt(const Character& character);

    Evaluation m_evaluation;
    QString m_path;
    QUndoStack m_undo;
};

}  // namespace sheetwright::gui
