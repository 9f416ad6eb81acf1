#pragma once

#include <QEvent>
#include <QWidget>

#include "gui/document/document.h"
#include "gui/document/mode.h"
#include "sheetwright/building/steps.h"

namespace sheetwright::gui {

/// A view of a document that brings itself up to date only while it is seen.
class Page : public QWidget {
    Q_OBJECT

public:
    explicit Page(Document& document) : m_document(&document) {
        connect(&document, &Document::changed, this, [this] {
            m_isFilled = false;
            if (isVisible()) refresh();
        });
    }

    /// Leads to the control for a place in the sheet file.
    virtual void reveal(const std::string& /*path*/) {}
    /// The user goes on from this step of Build with Next.
    virtual void finishStep() {}

Q_SIGNALS:
    // The page leads the user elsewhere, to a place in the sheet file if the path names one.
    void goTo(sheetwright::gui::Mode mode, const std::string& path = {});
    void goToStep(sheetwright::Step step, const std::string& path = {});

protected:
    virtual void refresh() = 0;
    [[nodiscard]] Document& document() const { return *m_document; }

    /// For a page of many widgets: once it is seen, each that is added has the layouts around it worked out again.
    void fillBeforeShowing() {
        refresh();
        m_isFilled = true;
    }

    void showEvent(QShowEvent* /*event*/) override {
        if (!std::exchange(m_isFilled, false)) refresh();
    }
    void changeEvent(QEvent* event) override {
        if (event->type() == QEvent::PaletteChange && isVisible()) refresh();
    }

private:
    Document* m_document;
    bool m_isFilled = false;
};

}  // namespace sheetwright::gui
