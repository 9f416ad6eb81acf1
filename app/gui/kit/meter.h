#pragma once

#include <QWidget>

#include "gui/kit/theme.h"

namespace sheetwright::gui {

/// A bar for a load, a chance or a project's progress. Shares run from 0 to 1.
class Meter : public QWidget {
public:
    struct Face {
        double share = 0;
        Tone tone = Tone::Good;
        std::optional<double> coming{};  ///< What the share would become.
        QList<double> limits{};          ///< Drawn as notches.
        QString spoken{};                ///< The same in words.
        bool operator==(const Face&) const = default;
    };

    Meter(const QString& name, const QString& accessibleName);

    void setFace(Face face);
    [[nodiscard]] const Face& face() const { return m_face; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Face m_face;
};

}  // namespace sheetwright::gui
