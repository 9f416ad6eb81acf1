#pragma once

#include <QTextBrowser>

namespace sheetwright::gui {

/// Read-only rich text that keeps its scroll position and never follows a link by itself.
class RichText : public QTextBrowser {
public:
    RichText();
    void present(const QString& html, bool keepPosition);
    /// The same in parts, of which only those that differ are set again.
    void presentParts(const QStringList& parts, bool keepPosition);

    /// Nothing is ever fetched for a text.
    QVariant loadResource(int /*type*/, const QUrl& /*name*/) override { return {}; }

protected:
    void changeEvent(QEvent* event) override;

private:
    QStringList m_shown;
};

}  // namespace sheetwright::gui
