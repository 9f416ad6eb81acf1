#include "gui/desk/party_page.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>

#include "files/saving.h"
#include "gui/desk/award_dialog.h"
#include "gui/kit/dialogs.h"
#include "gui/kit/widgets.h"
#include "print/pdf.h"
#include "wording/campaigns.h"

namespace sheetwright::gui {

PartyPage::PartyPage(DeskModel& desk)
    : m_desk(&desk),
      m_table(new PartyTable),
      m_passedOver(new ElidedLabel),
      m_summary(new PartySummary(desk)),
      m_awards(new AwardsList(desk)),
      m_member(new MemberPanel(desk)) {
    m_passedOver->setObjectName("passed-over");
    setRole(*m_passedOver, "small");
    m_passedOver->setFont(Theme::smallFont());
    auto* rows = new QVBoxLayout;
    rows->setSpacing(2);
    rows->addWidget(m_table);
    rows->addWidget(m_passedOver);
    QFrame* table = panel(rows);
    table->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    QFrame* summary = panel(sideBySide({m_summary}));
    QFrame* member = panel(sideBySide({m_member}));
    auto* below = new QHBoxLayout;
    below->addWidget(summary, 1);
    below->addWidget(panel(sideBySide({m_awards->scrolled()})), 1);
    auto* left = new QVBoxLayout;
    left->setSpacing(gap - 2);
    left->addLayout(makeHead());
    left->addWidget(makeProgress());
    left->addWidget(m_welcome = makeWelcome(), 2);
    left->addWidget(table, 100);
    left->addLayout(below, 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(gap);
    layout->addLayout(left, 9);
    layout->addWidget(member, 4);
    m_needMembers << table << summary << member;
    setFocusProxy(m_table);

    connect(m_table, &PartyTable::chosen, this, [this] { m_member->present(m_table->currentKey()); });
    connect(m_desk, &DeskModel::partyChanged, this, &PartyPage::refresh);
    connect(&m_desk->document(), &CampaignDocument::changed, this, [this] {
        if (isVisible()) m_awards->refresh();
    });
}

QLayout* PartyPage::makeHead() {
    QPushButton* award = iconButton("gift", tr("Award XP or loot"), "award");
    QPushButton* report = iconButton("content-copy", tr("Copy report"), "copy-report");
    QPushButton* print = iconButton("printer", tr("Print all"), "print-all");
    QPushButton* add = iconButton("plus", tr("Add"), "add-members");
    print->setToolTip(tr("Everyone's sheet, in one PDF"));
    add->setMenu(new QMenu(add));
    m_needMembers << report << print;
    connect(award, &QPushButton::clicked, this, [this] { AwardDialog::giveAward(this, *m_desk); });
    connect(print, &QPushButton::clicked, this, &PartyPage::printAll);
    connect(add->menu(), &QMenu::aboutToShow, this, [this, add] { fillAddMenu(*add->menu()); });
    connect(report, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(m_table->report());
        Q_EMIT m_desk->remark(tr("The report is copied, a line for each character."));
    });
    QHBoxLayout* head = sideBySide({plainLabel(tr("Party"), "title"), nullptr, award, report, print, add});
    head->setSpacing(6);
    return head;
}

void PartyPage::fillAddMenu(QMenu& menu) {
    menu.clear();
    menu.addAction(tr("Sheets or PDFs…"), this, &PartyPage::addFiles);
    menu.addAction(tr("A whole folder…"), this, &PartyPage::addFolder);
    menu.addSeparator();
    for (const QString& source : m_desk->table().sources) {
        if (QFileInfo(source).isFile()) continue;
        menu.addAction(tr("Stop following %1").arg(asCaption(source)), this,
                       [this, source] { m_desk->remove(source); });
    }
}

QWidget* PartyPage::makeWelcome() {
    QPushButton* folder = iconButton("folder", tr("Choose the folder that you share…"), "add-folder", true);
    QPushButton* files = iconButton("file", tr("Add sheets or PDFs…"), "add-files");
    m_addOwnFolder = iconButton("flag", tr("Use the campaign's folder"), "add-own-folder");
    connect(folder, &QPushButton::clicked, this, &PartyPage::addFolder);
    connect(files, &QPushButton::clicked, this, &PartyPage::addFiles);
    connect(m_addOwnFolder, &QPushButton::clicked, this,
            [this] { m_desk->add({QFileInfo(m_desk->table().path).path()}); });
    auto* steps = new LineList("first-steps", tr("First steps"));
    steps->setLines(
        {Line::heading(steps->accessibleName()),
         {.title = tr("1. Set up your campaign, and save it"),
          .detail =
              tr("Under Campaign. Put its file in a folder that you share with your players, or mail it to them.")},
         {.title = tr("2. Your players open that file"),
          .detail = tr("They join with a character, or make one for it, and save their sheets in that folder or mail "
                       "them back.")},
         {.title = tr("3. Add their sheets here, or drop them on this window"),
          .detail = tr("They are checked again whenever they change. The desk never writes to them.")}});
    auto* column = new QVBoxLayout;
    column->addWidget(steps);
    column->addLayout(sideBySide({folder, files, m_addOwnFolder, nullptr}));
    column->addStretch();
    return panel(column);
}

QWidget* PartyPage::makeProgress() {
    auto* bar = named(new QProgressBar, "progress", tr("Files checked"));
    bar->setTextVisible(false);
    QPushButton* cancel = button(tr("Cancel"), "cancel-check");
    auto* both = new QWidget;
    both->setLayout(sideBySide({bar, cancel}));
    both->layout()->setContentsMargins({});
    both->hide();
    connect(cancel, &QPushButton::clicked, &m_desk->files(), &PartyFiles::cancel);
    connect(&m_desk->files(), &PartyFiles::progressed, both, [both, bar](int done, int total) {
        // A party of the usual size is read before the bar could be.
        constexpr int manyFiles = 30;
        bar->setRange(0, std::max(1, total));
        bar->setValue(done);
        both->setVisible(done < total && total > manyFiles);
    });
    return both;
}

void PartyPage::addFiles() {
    m_desk->add(askForFiles(this, tr("Add Characters"), tr("Character sheets (*.json *.pdf)")));
}

void PartyPage::addFolder() {
    const QString folder =
        QFileDialog::getExistingDirectory(this, tr("Add a Folder"), QFileInfo(m_desk->table().path).path());
    if (!folder.isEmpty()) m_desk->add({folder});
}

void PartyPage::printAll() {
    const Characters party = m_desk->characters();
    const QString path =
        askForTarget(this, tr("Export a PDF"), CampaignWords::name(m_desk->campaign()), "pdf", tr("PDF (*.pdf)"));
    // Without attachments, it is never taken for a newer file of the characters.
    const auto write = [&] { saveExport(path, renderPdf(party, {.layout = PrintLayout::Compact, .attach = false})); };
    if (!path.isEmpty() && attempt(this, tr("The PDF was not written."), write))
        Q_EMIT m_desk->remark(tr("Saved %1").arg(path));
}

void PartyPage::refresh() {
    if (!isVisible()) return;
    const bool hasMembers = !m_desk->members().isEmpty();
    m_welcome->setVisible(!hasMembers);
    for (QWidget* part : std::as_const(m_needMembers)) part->setVisible(hasMembers);
    const QString& campaignFile = m_desk->table().path;
    m_addOwnFolder->setVisible(!campaignFile.isEmpty() &&
                               !m_desk->table().sources.contains(QFileInfo(campaignFile).path()));
    m_table->present(m_desk->members());
    QStringList others;
    for (const Checked& file : m_desk->passedOver())
        others << QString("%1 (%2)").arg(QFileInfo(file.file).fileName(), file.error);
    m_passedOver->setText(tr("Not checked: %1").arg(others.join(", ")));
    m_passedOver->setToolTip("<p>" + m_passedOver->text().left(2000).toHtmlEscaped() + "</p>");
    m_passedOver->setVisible(!others.isEmpty());
    m_summary->refresh();
    m_awards->refresh();
    m_member->present(m_table->currentKey());
}

}  // namespace sheetwright::gui
