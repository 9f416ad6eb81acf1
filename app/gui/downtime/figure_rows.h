#pragma once

#include <QCoreApplication>
#include <functional>

#include "gui/document/document.h"
#include "gui/kit/meter.h"
#include "gui/kit/widgets.h"

namespace sheetwright::gui {

/// A few words with their figure and, where there are any, a note, a bar and buttons.
struct FigureRow {
    struct Action {
        QString name;
        QString text;
        std::function<void()> run;
    };

    QString title;
    QString figure{};
    QString note{};
    std::optional<Meter::Face> bar{};
    QList<Action> actions{};
    const Entry* rule = nullptr;  ///< A button beside the figure opens it.
};

/// A short list of such rows under a heading, hidden while it is empty. The rows are reused, so the focus stays.
/// In a list named "offers", the first row's parts are "offers-1-title", "offers-1-bar", "offers-1-ACTION" and so on.
class FigureRows : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(FigureRows)

public:
    FigureRows(const Document& document, const QString& name, const QString& heading);

    void setRows(const QList<FigureRow>& rows);

private:
    class Line;

    const Document* m_document;
    QList<Line*> m_lines;
};

/// A small button that shows only an icon, and says what it does in its tooltip.
QPushButton* smallIconButton(std::string_view iconName, const QString& meaning, const char* name);

}  // namespace sheetwright::gui
