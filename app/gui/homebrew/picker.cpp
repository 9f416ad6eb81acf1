#include "gui/homebrew/picker.h"

#include <QDialog>

#include "gui/kit/card_view.h"
#include "gui/kit/widgets.h"

namespace sheetwright::gui {

std::optional<QStringList> Picker::pick(QWidget* parent, Request request) {
    QDialog dialog(parent->window());
    dialog.setWindowTitle(request.title);
    QLineEdit* search =
        searchField("pick-search", request.takesOwnWords ? tr("Search, or type a word of your own") : tr("Search"));
    auto* list = new CardView("pick-list", request.title,
                              request.cards.value(0).line.isEmpty() ? CardLook::Rows : CardLook::TallRows);
    QPushButton* own = button({}, "pick-own");
    QPushButton* cancel = button(tr("Cancel"), "pick-cancel");
    QPushButton* done = button(request.takesMany ? tr("Done") : tr("Choose"), "pick-done", true);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(search);
    column->addWidget(list, 1);
    column->addLayout(sideBySide({own, nullptr, cancel, done}));
    for (QPushButton* control : {own, cancel, done}) control->setAutoDefault(false);
    own->hide();
    list->setUniformItemSizes(true);
    list->setEmptyText(tr("Nothing has this name."));
    list->searchFrom(*search);

    QStringList& chosen = request.chosen;
    const auto present = [&] {
        for (Card& card : request.cards) {
            if (request.takesMany) card.state = chosen.contains(card.key) ? Card::State::Taken : Card::State::Untaken;
        }
        list->setCards(request.cards);
    };
    // One who has searched for a thing, or clicked its name, means to take it.
    QString meant;
    const auto take = [&](const QString& key) {
        meant.clear();
        if (request.takesMany) {
            if (chosen.removeAll(key) == 0) chosen << key;
            present();
        } else if (!key.isEmpty()) {
            chosen = {key};
            dialog.accept();
        }
    };
    std::ranges::stable_partition(request.cards,
                                  [&](const Card& card) { return request.takesMany && chosen.contains(card.key); });
    present();
    if (!request.takesMany) list->setCurrentKey(chosen.value(0));
    QObject::connect(list, &CardView::cardActivated, &dialog, take);
    QObject::connect(list, &CardView::cardChosen, &dialog, [&](const QString& key) {
        meant = search->text().isEmpty() && !list->hasFocus() ? QString() : key;
    });
    QObject::connect(search, &QLineEdit::textChanged, &dialog, [&](const QString& typed) {
        own->setText(tr("Use “%1”").arg(asCaption(typed.simplified().left(24))));
        own->setVisible(request.takesOwnWords && !typed.simplified().isEmpty());
    });
    QObject::connect(own, &QPushButton::clicked, &dialog, [&] {
        take(search->text().simplified());
        dialog.accept();
    });
    QObject::connect(cancel, &QPushButton::clicked, &dialog, &QDialog::reject);
    QObject::connect(done, &QPushButton::clicked, &dialog, [&] {
        if (!request.takesMany) {
            take(list->currentKey());
            return;
        }
        if (!meant.isEmpty() && !chosen.contains(meant)) chosen << meant;
        dialog.accept();
    });
    dialog.resize(request.cards.value(0).line.isEmpty() ? 440 : 640, 460);
    return dialog.exec() == QDialog::Accepted ? std::optional(chosen) : std::nullopt;
}

}  // namespace sheetwright::gui
