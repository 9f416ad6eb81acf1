#include "gui/homebrew/homebrew_page.h"

#include "gui/homebrew/entry_page.h"
#include "gui/homebrew/numbers_page.h"
#include "gui/homebrew/starter_page.h"
#include "gui/kit/dialogs.h"
#include "gui/kit/widgets.h"
#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

constexpr const char* numbersKey = "numbers";

}  // namespace

HomebrewPage::HomebrewPage(DeskModel& desk)
    : m_desk(&desk),
      m_document(desk.packs()),
      m_packCommands(m_document, desk, *this),
      m_entryCommands(m_document, desk, *this),
      m_pack(iconButton("package-variant", {}, "pack-menu")),
      m_standing(named(new ElidedLabel, "pack-standing", {})),
      m_publish(iconButton("send", tr("Publish"), "publish", true)),
      m_notice(new Notice("pack-notice")),
      m_list(new CardView("homebrew-entries", tr("In this pack"), CardLook::Rows)),
      m_middle(new QVBoxLayout) {
    m_packCommands.openTheUsual();
    m_campaignFolder = m_packCommands.folderOfTheCampaign();
    m_preview = new PreviewPanel(m_document, desk);
    m_preview->setMinimumWidth(220);
    m_preview->setMaximumWidth(520);
    m_preview->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QWidget* middle = panel(m_middle);
    middle->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* body = new QHBoxLayout;
    body->setSpacing(gap);
    body->addWidget(makeList());
    body->addWidget(middle, 2);
    body->addWidget(m_preview, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(gap - 2);
    column->addLayout(makeHead());
    column->addWidget(m_notice);
    column->addLayout(body, 1);

    connect(&m_document, &PackDocument::changed, this, &HomebrewPage::presentList);
    connect(&m_document.trials(), &TrialRunner::finished, this, &HomebrewPage::presentList);
    connect(&m_document, &PackDocument::reshaped, this, &HomebrewPage::presentFocus);
    connect(&m_document, &PackDocument::saved, this, [this] {
        m_isDeskBehind = true;
        m_packCommands.remember();
        presentStanding();
    });
    connect(&m_desk->document(), &CampaignDocument::changed, this, &HomebrewPage::followCampaign);
    presentFocus();
}

// Its parts still talk to the document as they go.
HomebrewPage::~HomebrewPage() {
    m_document.disconnect(this);
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QLayout* HomebrewPage::makeHead() {
    m_pack->setMenu(new QMenu(m_pack));
    m_pack->setToolTip(tr("Your packs: rename, export, install, earlier versions"));
    setRole(*m_standing, "small");
    m_standing->setFont(Theme::smallFont());
    m_standing->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_publish->setToolTip(tr("Puts the pack into the campaign's file. Drafts and your own notes stay with you."));
    connect(m_pack->menu(), &QMenu::aboutToShow, this, [this] { m_packCommands.fillMenu(*m_pack->menu()); });
    connect(m_publish, &QPushButton::clicked, this, [this] { m_packCommands.publish(); });
    QHBoxLayout* head = sideBySide({plainLabel(tr("Homebrew"), "title"), m_pack});
    head->setSpacing(gap);
    head->addWidget(m_standing, 1);
    head->addWidget(m_publish);
    return head;
}

QWidget* HomebrewPage::makeList() {
    QPushButton* fresh = iconButton("plus", tr("New"), "new-entry");
    QLineEdit* search = searchField("homebrew-search", tr("Search"));
    makeBare(*m_list);
    m_list->searchFrom(*search);
    connect(fresh, &QPushButton::clicked, this, [this] { turnTo({}); });
    connect(m_list, &CardView::cardChosen, this, [this](const QString& key) {
        if (!key.isEmpty()) turnTo(key);
    });
    auto* column = new QVBoxLayout;
    column->addLayout(sideBySide({fresh, search}));
    column->addWidget(m_list, 1);
    QWidget* frame = panel(column);
    frame->setFixedWidth(236);
    setFocusProxy(fresh);
    return frame;
}

void HomebrewPage::turnTo(const QString& key) {
    m_showsNumbers = key == numbersKey;
    m_document.setFocus(m_showsNumbers ? std::string() : key.toStdString());
}

void HomebrewPage::presentList() {
    using Source = homebrew::Subject::Source;
    std::vector<homebrew::Subject> subjects = m_document.draft().subjects();
    std::ranges::stable_sort(subjects, {}, [](const homebrew::Subject& subject) {
        return std::tuple(subject.source != Source::Own, subject.kind, folded(qs(subject.name)));
    });
    QList<Card> cards{
        {.key = numbersKey, .title = tr("Numbers of the rules"), .badgeTone = Tone::Open, .icon = "numeric"}};
    for (const homebrew::Subject& subject : subjects) {
        const bool hasMistake = std::ranges::any_of(m_document.mistakes(), [&](const homebrew::Mistake& mistake) {
            return !mistake.isWarning && (mistake.item == subject.reference || mistake.reference == subject.reference);
        });
        if (!hasMistake && subject.reference != m_document.focus() && isOnlyANumber(m_document.draft(), subject)) {
            cards.front().badge = tr("changed");
            continue;
        }
        Card& card =
            cards.emplace_back(Card{.key = qs(subject.reference), .title = qs(subject.name), .badgeTone = Tone::Open});
        card.group = subject.source == Source::Own ? FormWords::kind(subject.kind) : tr("House rules");
        if (subject.isDraft) card.badge = tr("draft");
        if (subject.source == Source::Removed || subject.isWithdrawn) card.badge = tr("removed");
        if (!hasMistake) continue;
        card.badge = tr("mistake");
        card.badgeTone = Tone::Bad;
    }
    m_list->setCards(cards);
    // A feature of the pack's own is found under its owner.
    std::string shown = m_document.focus();
    while (!shown.empty() && !m_list->indexOfKey(qs(shown)).isValid())
        shown = m_document.draft().subject(shown).value_or(homebrew::Subject()).owner;
    const QString key = m_document.focus().empty() && m_showsNumbers ? numbersKey : qs(shown);
    if (key != m_list->currentKey()) m_list->setCurrentKey(key);

    QStringList troubles{m_document.trouble()};
    for (const homebrew::Mistake& mistake : m_document.mistakes()) {
        if (mistake.reference.empty()) troubles << Wording::error(FormatError(mistake.place, mistake.cause));
    }
    m_notice->present(joinedNonEmpty(troubles.mid(0, 4), "\n"));
}

void HomebrewPage::presentFocus() {
    const auto subject = m_document.draft().subject(m_document.focus());
    auto* entry = qobject_cast<EntryPage*>(m_page);
    if (subject && entry != nullptr && entry->subject().reference == subject->reference) {
        entry->rebuild();
    } else {
        if (QWidget* old = m_page) {
            old->hide();
            old->deleteLater();
        }
        if (subject) {
            m_showsNumbers = false;
            m_page = new EntryPage(m_document, m_entryCommands, *subject);
        } else if (m_showsNumbers) {
            m_page = new NumbersPage(m_document);
        } else {
            auto* starters = new StarterPage(m_document.draft().workshop(), m_entryCommands);
            connect(starters, &StarterPage::numbersWanted, this, [this] { turnTo(numbersKey); });
            m_page = starters;
        }
        m_middle->addWidget(m_page);
    }
    m_preview->setVisible(subject || m_showsNumbers);
    presentList();
    presentStanding();
}

void HomebrewPage::presentStanding() {
    constexpr qsizetype longest = 32;
    m_pack->setText(asCaption(qs(m_document.manifest().name).left(longest)));
    m_pack->setAccessibleName(m_pack->text());
    const std::optional<bool> isPublished = m_packCommands.isPublished();
    QString standing = m_document.folder().isEmpty() ? QString() : tr("Saved. Your players do not have it yet.");
    if (isPublished)
        standing = *isPublished ? tr("Published: the campaign has this version.")
                                : tr("Saved. Your last changes are not published yet.");
    m_standing->setText(m_document.trouble().isEmpty() ? standing : QString());
    if (!m_document.trouble().isEmpty() || m_notice->isVisible()) presentList();
}

void HomebrewPage::followCampaign() {
    const QString folder = m_packCommands.folderOfTheCampaign();
    if (std::exchange(m_campaignFolder, folder) != folder && folder != m_document.folder()) m_packCommands.open(folder);
    presentStanding();
}

void HomebrewPage::install(const QString& file) {
    m_document.save();
    m_packCommands.open(PackCommands::install(this, m_desk->packs(), file));
}

bool HomebrewPage::mayLeave() {
    return m_document.save() || ask(this, QMessageBox::Warning, tr("Unsaved Changes"), m_document.trouble(),
                                    QMessageBox::Discard | QMessageBox::Cancel) == QMessageBox::Discard;
}

void HomebrewPage::hideEvent(QHideEvent* /*event*/) {
    m_document.save();
    if (std::exchange(m_isDeskBehind, false)) m_desk->followPacks();
}

}  // namespace sheetwright::gui
