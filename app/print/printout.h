#pragma once

#include <QImage>
#include <QPagedPaintDevice>
#include <stdexcept>

#include "print/flow.h"
#include "print/options.h"
#include "wording/handouts.h"

namespace sheetwright {

class PrintError : public std::runtime_error {
public:
    PrintError();
};

/// Pages that are laid out, and can be painted any number of times. It needs a QGuiApplication.
class Printout {
public:
    /// The characters' sheets, one after another.
    Printout(const std::vector<Evaluation>& characters, const PrintOptions& options);
    Printout(const Handout& handout, QPageSize::PageSizeId paper);

    [[nodiscard]] QPageSize::PageSizeId paper() const { return m_paper; }
    [[nodiscard]] bool isLandscape() const { return m_isLandscape; }
    [[nodiscard]] qsizetype pageCount() const;
    /// On a device whose margins must be none, scaled to its paper. Throws PrintError.
    /// With `fields`, their places are noted there and left empty.
    QList<print::Bookmark> printOn(QPagedPaintDevice& device, QList<print::Field>* fields = nullptr,
                                   int copies = 1) const;
    /// In the units of the layout.
    [[nodiscard]] QSizeF paperSize() const;
    /// For a screen, on white, scaled to the area's width. A page that it does not have is blank.
    void drawPage(print::Canvas& canvas, qsizetype page, const QRectF& area) const;
    [[nodiscard]] QImage picture(qsizetype page, int width) const;

private:
    QList<QList<print::Page>> m_booklets;  ///< One for each character.
    QPageSize::PageSizeId m_paper;
    bool m_isLandscape = false;
};

}  // namespace sheetwright
