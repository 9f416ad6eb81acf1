#pragma once

#include <QCoreApplication>
#include <QWidget>
#include <optional>

#include "gui/kit/card.h"

namespace sheetwright::gui {

/// A searchable list in a dialog.
class Picker {
    Q_DECLARE_TR_FUNCTIONS(Picker)

public:
    struct Request {
        QString title;
        QList<Card> cards;
        QStringList chosen{};  ///< Keys.
        bool takesMany = false;
        bool takesOwnWords = false;  ///< What is typed into the search can be the answer.
    };

    /// The keys, in the order in which they were taken. Nothing if cancelled.
    static std::optional<QStringList> pick(QWidget* parent, Request request);
};

}  // namespace sheetwright::gui
