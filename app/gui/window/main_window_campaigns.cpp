// A campaign as a player meets it: the offer to join, and its handout.

#include <QDialog>

#include "files/storage.h"
#include "gui/desk/desk.h"
#include "gui/desk/handout_page.h"
#include "gui/document/campaign_link.h"
#include "gui/kit/dialogs.h"
#include "gui/kit/widgets.h"
#include "gui/start/recent_files.h"
#include "gui/start/start_page.h"
#include "gui/window/main_window.h"
#include "wording/campaigns.h"

namespace sheetwright::gui {
namespace {

/// Shows the handout over some buttons, and runs the one that is pressed.
void showHandout(QWidget* parent, const Evaluation& reader, const QList<std::pair<const char*, RowAction>>& choices) {
    QDialog dialog(parent);
    dialog.setWindowTitle(CampaignWords::name(reader.character().campaign));
    auto* buttons = sideBySide({nullptr});
    std::function<void()> chosen;
    for (const auto& [name, choice] : choices) {
        QPushButton* control = button(asCaption(choice.text), name, &choice == &choices.back().second);
        control->setDefault(&choice == &choices.back().second);
        QObject::connect(control, &QPushButton::clicked, &dialog, [&, run = choice.run] {
            chosen = run;
            dialog.accept();
        });
        buttons->addWidget(control);
    }
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(new NewcomerPage([reader] { return reader; }), 1);
    layout->addLayout(buttons);
    dialog.resize(820, 520);
    dialog.exec();
    if (chosen) chosen();
}

}  // namespace

void MainWindow::showCampaignHandout(Editor& editor) {
    showHandout(this, editor.document().evaluation(), {{"close-handout", {tr("Close"), {}}}});
}

void MainWindow::join(Editor& editor, const Campaign& campaign, const QString& path) {
    const Campaign& copy = editor.document().character().campaign;
    m_tabs->setCurrentWidget(&editor);
    if (isSameCampaign(copy, campaign) && campaign.revision < copy.revision) {
        ask(this, QMessageBox::Warning, tr("Join a Campaign"),
            tr("%1 is an older version of the campaign than your sheet has, so it is not used.")
                .arg(QFileInfo(path).fileName()));
        return;
    }
    CampaignLink::remember(campaign, path);
    RecentFiles::campaigns().remember(path);
    // A member is shown what has changed before taking it.
    if (!isSameCampaign(copy, campaign)) {
        editor.document().send(tr("Join a campaign"), JoinCampaign{campaign});
        say(tr("Joined %1. Save the sheet where your DM gets it.").arg(CampaignWords::name(campaign)));
        if (!editor.document().sheet().legal()) editor.goToStep(Step::Review);
    }
    editor.lookAtCampaign();
    reportPackFaults();
}

void MainWindow::joinCampaign(Editor& editor) {
    const QStringList files = askForFiles(this, tr("Join a Campaign"), tr("Campaigns (*.json)"));
    if (files.isEmpty()) return;
    attempt(this, tr("The campaign could not be opened."),
            [&] { join(editor, loadCampaign(files.front()), files.front()); });
}

void MainWindow::offerCampaign(const Campaign& campaign, const QString& path) {
    const auto joinWithAFile = [&] {
        const QStringList files = askForFiles(this, tr("Open a Character"), tr("Character sheets (*.json *.pdf)"));
        if (files.isEmpty() || kindOf(files.front()) == FileKind::Campaign) return;
        const Editor* before = currentEditor();
        open(files.front());
        Editor* editor = currentEditor();
        if (editor != nullptr && (editor != before || isSameFile(editor->document().path(), files.front())))
            join(*editor, campaign, path);
    };
    const auto makeOne = [&] {
        CampaignLink::remember(campaign, path);
        m_tabs->setCurrentIndex(0);
        startPage().chooseCampaign(path);
        say(tr("Choose a class. The character is made for %1.").arg(CampaignWords::name(campaign)));
    };
    QList<std::pair<const char*, RowAction>> choices{
        {"open-as-dm", {tr("I am the DM"), [&] { desk().add({path}); }}},
        {"join-with-file", {tr("Join with a saved character…"), joinWithAFile}},
        {"make-for-campaign", {tr("Make a character for it"), makeOne}}};
    if (Editor* editor = currentEditor()) {
        const QString name = Wording::name(editor->document().character()).left(30);
        choices.append(
            {"join-with-open", {tr("Join with %1").arg(name), [&, editor] { join(*editor, campaign, path); }}});
    }
    showHandout(this, m_packs->evaluate(inCampaign({}, campaign)), choices);
}

void MainWindow::openCampaign(const QString& path) {
    std::optional<Campaign> campaign;
    try {
        campaign = loadCampaign(path);
    } catch (const FileError& error) {
        if (!Tables::of(path, {})) {
            ask(this, QMessageBox::Warning, tr("The campaign could not be opened."), Wording::error(error));
            return;
        }
    }
    // The desk knows its own, and offers the earlier saves of one that is damaged.
    if (!campaign || Tables::of(path, *campaign) || qobject_cast<Desk*>(m_tabs->currentWidget()) != nullptr) {
        desk().add({path});
        return;
    }
    const bool looksAtAnother =
        currentEditor() != nullptr && !isSameCampaign(currentEditor()->document().character().campaign, *campaign);
    QWidget* shown = m_tabs->currentWidget();
    bool hasAMember = false;
    for (int index = 0; index < m_tabs->count(); ++index) {
        Editor* editor = editorAt(index);
        if (editor == nullptr || !isSameCampaign(editor->document().character().campaign, *campaign)) continue;
        join(*editor, *campaign, path);
        hasAMember = true;
    }
    if (looksAtAnother) m_tabs->setCurrentWidget(shown);
    // A window that is just starting comes up first.
    if (!hasAMember || looksAtAnother)
        QTimer::singleShot(0, this, [this, campaign, path] { offerCampaign(*campaign, path); });
}

}  // namespace sheetwright::gui
