#pragma once

#include <QCoreApplication>

#include "gui/kit/kit_button.h"

namespace sheetwright::gui {

/// The character's picture or, without one, an invitation to choose it.
class PortraitButton : public KitButton {
    Q_DECLARE_TR_FUNCTIONS(PortraitButton)

public:
    PortraitButton();

    void setPicture(const QImage& picture);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage m_picture;
};

}  // namespace sheetwright::gui
