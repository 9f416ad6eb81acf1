#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QString>

namespace sheetwright::gui {

/// Makes the typing in some fields a part of the window's undo, in steps that lose little.
class TypingSteps : public QObject {
public:
    /// The field's keys for undo and redo go to the window from now on.
    void watch(QObject& field) { field.installEventFilter(this); }
    /// The merge key for an edit. A pause, another field, a deletion or a replacement starts a new step.
    QString keyFor(const QString& field, const QString& before, const QString& after);

protected:
    bool eventFilter(QObject* field, QEvent* event) override;

private:
    enum class Edit : std::uint8_t { Insertion, Erasure, Replacement };
    static Edit editBetween(const QString& before, const QString& after);

    QElapsedTimer m_sinceLastEdit;
    Edit m_lastEdit = Edit::Replacement;
    int m_step = 0;
};

/// Where the part of a text that differs from its earlier version ends.
qsizetype endOfChange(const QString& before, const QString& after);

}  // namespace sheetwright::gui
