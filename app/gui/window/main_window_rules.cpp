#include <QDialogButtonBox>

#include "gui/kit/dialogs.h"
#include "gui/kit/game_field.h"
#include "gui/kit/widgets.h"
#include "gui/window/main_window.h"
#include "sheetwright/campaign/house_rules.h"
#include "wording/wording.h"

namespace sheetwright::gui {

void MainWindow::reportPackFaults() {
    const QStringList faults = m_packs->takeFaults();
    if (!faults.isEmpty())
        ask(this, QMessageBox::Warning, tr("Rule Packs"),
            tr("Not all of the rule packs could be loaded.") + "\n\n" + faults.join('\n'));
}

void MainWindow::choosePacks(Editor& editor) {
    m_packs->lookAgain();
    editor.document().followPacks();
    UsePacks chosen{editor.document().character().packs};
    QDialog dialog(this);
    dialog.setWindowTitle(tr("Rule Packs"));
    auto* layout = new QVBoxLayout(&dialog);
    const PackLibrary::Published published = editor.document().character().campaign.published;
    auto* game = new GameField("game");
    game->setGame(editor.document().rulebook().game());
    layout->addLayout(sideBySide({plainLabel(game->accessibleName()), game, nullptr}));
    for (const PackManifest& pack : m_packs->choosable(chosen.packs, published)) {
        QCheckBox* box = tickField(pack.id.c_str(), asCaption(qs(pack.name + " " + pack.version)),
                                   std::ranges::count(chosen.packs, pack.id) > 0);
        connect(box, &QCheckBox::toggled, &dialog, [&chosen, id = pack.id](bool on) {
            std::erase(chosen.packs, id);
            if (on) chosen.packs.push_back(id);
        });
        layout->addWidget(box);
    }
    layout->addWidget(plainLabel(
        tr("Make your own under Homebrew at the DM's desk, or open a pack file to install it. They are kept in %1.")
            .arg(PackLibrary::userFolder()),
        "muted"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    layout->addWidget(buttons);
    if (dialog.exec() != QDialog::Accepted) return;
    if (chosen.packs.empty() || game->game() != editor.document().rulebook().game())
        chosen.packs = m_packs->forGame(game->game(), chosen.packs, published);
    editor.document().send(tr("Rule packs"), chosen);
    reportPackFaults();
}

}  // namespace sheetwright::gui
