#include "gui/desk/campaign_page.h"

#include "files/storage.h"
#include "gui/desk/campaign_form.h"
#include "gui/desk/handout_page.h"
#include "gui/document/file_dialogs.h"
#include "gui/kit/dialogs.h"
#include "gui/kit/elided_label.h"

namespace sheetwright::gui {

CampaignPage::CampaignPage(DeskModel& desk) : PartPages(tr("Campaign")), m_desk(&desk) {
    auto* form = new CampaignForm(desk);
    auto* handout = new NewcomerPage([this] { return m_desk->evaluate({}); });
    addPart("part-rules", tr("Rules of the table"), form);
    addPart("part-handout", tr("Handout for a newcomer"), handout);
    setFocusProxy(form);
    auto* file = new ElidedLabel;
    file->setObjectName("campaign-file");
    setRole(*file, "small");
    file->setFont(Theme::smallFont());
    file->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QPushButton* restore = iconButton("history", tr("Earlier saves…"), "restore-campaign");
    QPushButton* save = iconButton("content-save", tr("Save"), "save-campaign", true);
    head().addWidget(file, 1);
    head().addWidget(restore);
    head().addWidget(save);
    const auto follow = [this, file, handout] {
        const QString name = QFileInfo(m_desk->document().origin().path).fileName();
        const QString state = m_desk->document().modified() ? tr("%1 has unsaved changes") : tr("Your players need %1");
        file->setText(name.isEmpty() ? tr("Save it, and give the file to your players") : state.arg(name));
        handout->refresh();
    };
    follow();
    connect(&m_desk->document(), &CampaignDocument::changed, this, follow);
    connect(restore, &QPushButton::clicked, this, &CampaignPage::restoreEarlierSave);
    connect(save, &QPushButton::clicked, this, [this] { m_desk->save(false); });
}

void CampaignPage::restoreEarlierSave() {
    // Unlike a sheet, a campaign has no undo.
    if (!m_desk->mayLeave()) return;
    const Campaign present = m_desk->campaign();
    const QString earlier = FileDialogs::chooseEarlierSave(this, {FileKind::Campaign, m_desk->table().path, present.id},
                                                           writeCampaign(present));
    if (earlier.isEmpty()) return;
    attempt(this, tr("The campaign could not be opened."), [&] {
        Campaign rules = loadCampaign(earlier);
        // Only the rules go back. Players have taken awards by the campaign's id and their numbers.
        if (!present.id.empty()) rules.id = present.id;
        if (rules.awards.size() <= present.awards.size()) rules.awards = present.awards;
        rules.answers = present.answers;
        m_desk->document().edit(std::move(rules));
    });
}

}  // namespace sheetwright::gui
