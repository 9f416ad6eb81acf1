#pragma once

#include <QEvent>
#include <QWidget>

#include "gui/document/document.h"

namespace sheetwright::gui {

/// A view of a document that brings itself up to date only while it is seen.
class Page : public QWidget {
public:
    explicit Page(Document& document) : m_document(&document) {
        connect(&document, &Document::changed, this, [this] {
            if (isVisible()) refresh();
        });
    }

    /// Leads to the control for a place in the sheet file.
    virtual void reveal(const std::string& /*path*/) {}

protected:
    virtual void refresh() = 0;
    [[nodiscard]] Document& document() const { return *m_document; }

    void showEvent(QShowEvent* /*event*/) override { refresh(); }
    void changeEvent(QEvent* event) override {
        if (event->type() == QEvent::PaletteChange && isVisible()) refresh();
    }

private:
    Document* m_document;
};

}  // namespace sheetwright::gui
