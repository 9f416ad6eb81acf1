#include "gui/desk/desk_model.h"

#include <QDir>
#include <QUuid>

#include "files/data_folder.h"
#include "files/storage.h"
#include "gui/document/file_dialogs.h"
#include "gui/kit/dialogs.h"
#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

std::vector<RuleChange> rulesMissedBy(const Version& version, const Campaign& campaign) {
    Character own;
    own.id = version.judged.character().id;
    own.name = version.judged.character().name;
    own.campaign = version.ownRules.value_or(Campaign{});
    own.packs = own.campaign.packs;
    std::vector<RuleChange> missed = newsFor(own, campaign, version.judged.rulebook());
    std::erase_if(missed, [&](const RuleChange& change) {
        using enum RuleChange::Type;
        const bool isLeftOutOfPdfs =
            change.type == Name || change.type == InWords || change.type == Ruling || change.type == Start;
        return change.type >= Waiver || (isLeftOutOfPdfs && version.pages != Pages::None);
    });
    return missed;
}

}  // namespace

DeskModel::DeskModel(PackLibrary& packs, QWidget* window)
    : m_packs(&packs), m_window(window), m_files(std::bind_front(&DeskModel::evaluate, this)) {
    // The party is not read again for each letter that is typed.
    constexpr int pauseMilliseconds = 120;
    m_settling.setSingleShot(true);
    m_settling.setInterval(pauseMilliseconds);
    connect(&m_settling, &QTimer::timeout, this, [this] { m_files.read(m_table.sources); });
    connect(&m_document, &CampaignDocument::changed, this, &DeskModel::followCampaign);
    connect(&m_files, &PartyFiles::finished, this, &DeskModel::takeResults);
    openLedger();
    turnTo(Tables::all().front());
}

const Member* DeskModel::member(const QString& key) const {
    const auto found = std::ranges::find(m_members, key, &Member::key);
    return found != m_members.end() ? &*found : nullptr;
}

Characters DeskModel::characters() const {
    Characters readable;
    for (const Member& member : m_members) {
        if (member.version) readable.push_back(member.version->judged);
    }
    return readable;
}

Evaluation DeskModel::evaluate(Character character) const {
    // Players can write to a shared folder, so the answers in the campaign's file are not relied on.
    const std::string key = sheetKeyOf(character);
    Campaign rules = campaign();
    rules.answers.clear();
    if (Answers own = fromLedger([&](const Ledger& ledger) { return ledger.answers(key); }); own != Answers{})
        rules.answers[key] = std::move(own);
    return m_packs->evaluate(inCampaign(std::move(character), rules));
}

void DeskModel::turnTo(Table table) {
    m_table = std::move(table);
    m_members.clear();
    m_passedOver.clear();
    m_document.resume(QString(m_table.path), m_table.lastRead);
    m_files.read(m_table.sources);
    Q_EMIT partyChanged();
}

void DeskModel::followCampaign() {
    const bool isNews = m_table.path != m_document.origin().path || m_table.lastRead != m_document.lastRead();
    const QString formerPath = std::exchange(m_table.path, m_document.origin().path);
    m_table.lastRead = m_document.lastRead();
    if (isNews || !m_document.modified()) Tables::remember(m_table, formerPath);
    m_settling.start();
}

void DeskModel::add(const QStringList& paths) {
    for (const QString& path : paths) {
        const QString source = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
        m_table.sources << source;
        m_table.removed.removeAll(source);
        // To add a file by itself brings back one who was removed.
        for (const Checked& checked : QFileInfo(source).isFile()
                                          ? checkFile(source, false, std::bind_front(&DeskModel::evaluate, this))
                                          : QList<Checked>()) {
            if (checked.evaluation) m_table.removed.removeAll(qs(sheetKeyOf(checked.evaluation->character())));
        }
    }
    m_table.sources.removeDuplicates();
    Tables::remember(m_table, m_table.path);
    m_files.read(m_table.sources);
}

void DeskModel::remove(const QString& key) {
    if (const Member* leaving = member(key)) {
        const auto isShared = [&](const Member& other) { return other.key != key && other.file == leaving->file; };
        if (std::ranges::none_of(m_members, isShared)) m_table.sources.removeAll(leaving->file);
        m_table.removed << key;
    } else {
        m_table.sources.removeAll(key);
    }
    m_table.roster.remove(key);
    // A folder takes its members along.
    m_table.roster.removeIf([&](const auto& known) { return QFileInfo(known.value().file).path() == key; });
    Tables::remember(m_table, m_table.path);
    m_files.read(m_table.sources);
}

QString DeskModel::fightsFile() {
    if (m_table.fights.isEmpty()) {
        m_table.fights = QUuid::createUuid().toString(QUuid::Id128);
        Tables::remember(m_table, m_table.path);
    }
    return dataPath("fights/" + m_table.fights + ".json");
}

void DeskModel::takeResults(const QList<Checked>& results) {
    m_members = membersOf(results, m_table);
    m_passedOver = results;
    m_passedOver.removeIf(
        [&](const Checked& checked) { return !checked.passedOver || isSameFile(checked.file, m_table.path); });
    bool hasNews = false;
    for (Member& member : m_members) {
        judge(member);
        const KnownMember known = m_table.roster.value(member.key);
        // A sheet without an id has a new key with each new name, and would be missed under the old one.
        if (!member.version || member.key.startsWith("name:") ||
            (known.name == member.name && known.file == member.file))
            continue;
        m_table.roster[member.key] = {member.name, member.file};
        hasNews = true;
    }
    if (hasNews) Tables::remember(m_table, m_table.path);
    Q_EMIT partyChanged();
    sendAnswers();
}

void DeskModel::judge(Member& member) const {
    if (!member.version) return;
    const std::string sheet = member.key.toStdString();
    std::optional<Version> approved;
    if (const auto approval = fromLedger([&](const Ledger& ledger) { return ledger.approval(sheet); })) {
        Campaign ownRules = approval->character.campaign;
        ownRules.packs = approval->character.packs;
        approved = {.judged = evaluate(approval->character),
                    .ownRules = approval->hasOwnRules ? std::optional(ownRules) : std::nullopt,
                    .pages = approval->isFromPdf ? Pages::Agree : Pages::None};
        member.approvedOn = approval->date;
    }
    member.review = reviewOf(*member.version, approved, campaign(),
                             fromLedger([&](const Ledger& ledger) { return ledger.accepted(sheet); }));
    member.missedRules = rulesMissedBy(*member.version, campaign());
    member.hasJoined = m_table.path.isEmpty() || member.version->pages != Pages::None ||
                       isSameCampaign(member.version->ownRules.value_or(Campaign{}), campaign());
}

void DeskModel::sendAnswers() {
    if (!m_ledger) return;
    try {
        std::map<std::string, Answers> unsent;
        for (const Member& member : std::as_const(m_members)) {
            const std::string sheet = member.key.toStdString();
            Answers answers = m_ledger->answers(sheet);
            // What has been put right is no longer held against the player.
            if (member.version && answers.rejections != member.review.rejections) {
                answers.rejections = member.review.rejections;
                m_ledger->setAnswers(sheet, answers);
            }
            if (m_ledger->hasUnsentAnswers(sheet)) unsent[sheet] = answers;
        }
        if (unsent.empty() || m_table.path.isEmpty() || m_document.hasLostItsFile()) return;
        m_document.amend([&](Campaign& file) {
            for (const auto& [sheet, answers] : unsent) file.answers[sheet] = answers;
            std::erase_if(file.answers, [](const auto& answers) { return answers.second == Answers{}; });
        });
        for (const auto& [sheet, answers] : unsent) m_ledger->markAnswersSent(sheet);
    } catch (const FileError& error) {
        Q_EMIT remark(tr("Your answers have not reached the campaign's file: %1").arg(Wording::error(error)));
    }
}

void DeskModel::openLedger() {
    const QString path = dataPath("ledger.json");
    try {
        m_ledger.emplace(path);
    } catch (const FileError& error) {
        const QString title = tr("The ledger of approvals could not be read.");
        const QString offer = Ledger::hasGoodCopy(path) ? tr("Set it aside, and go on from its last good copy?")
                                                        : tr("Set it aside, and begin a new one?");
        const QString question = QStringList{title, Wording::error(error), offer}.join("\n\n");
        if (ask(m_window, QMessageBox::Question, title, question, QMessageBox::Yes | QMessageBox::Cancel) !=
            QMessageBox::Yes)
            return;
        attempt(m_window, title, [&] {
            const QString damaged = Ledger::setAside(path);
            qInfo("the damaged ledger is now %s", qUtf8Printable(damaged));
            m_ledger.emplace(path);
        });
    }
}

void DeskModel::keepSecrets(const std::string& campaignId, const std::vector<Possession>& secrets) {
    Ledger& ledger = m_ledger.emplace(dataPath("ledger.json"));
    for (const Possession& truth : secrets) ledger.keepSecret(campaignId, truth);
}

bool DeskModel::record(const std::function<void(Ledger&)>& change) {
    openLedger();
    return m_ledger && attempt(m_window, tr("The ledger was not changed."), [&] { change(*m_ledger); });
}

bool DeskModel::record(const QString& key, const std::function<void(Ledger&, const std::string&)>& change) {
    if (!record([&](Ledger& ledger) { change(ledger, key.toStdString()); })) return false;
    for (Member& member : m_members) {
        if (member.key != key || !member.version) continue;
        member.version->judged = evaluate(member.version->judged.character());
        judge(member);
    }
    Q_EMIT partyChanged();
    sendAnswers();
    return true;
}

bool DeskModel::answer(const QString& key, const std::function<void(Answers&)>& change) {
    const bool isKept = record(key, [&](Ledger& ledger, const std::string& sheet) {
        Answers answers = ledger.answers(sheet);
        change(answers);
        ledger.setAnswers(sheet, answers);
    });
    if (isKept && m_table.path.isEmpty())
        Q_EMIT remark(tr("Your answer reaches the player once the campaign is saved. Until then, copy a note."));
    return isKept;
}

bool DeskModel::publish(const std::function<void(Campaign&)>& change) {
    if (m_table.path.isEmpty()) {
        const QString why =
            tr("This reaches your players in the campaign's file, so that is saved first. Put it in the folder that "
               "you share with them, or send it to them.");
        if (ask(m_window, QMessageBox::Information, tr("Save the Campaign"), why,
                QMessageBox::Save | QMessageBox::Cancel) != QMessageBox::Save ||
            !save(true))
            return false;
    }
    return attempt(m_window, tr("The campaign was not saved."), [&] { m_document.amend(change); });
}

bool DeskModel::save(bool askForName) {
    QString path = m_table.path;
    if (askForName || path.isEmpty() || !QFileInfo(path).dir().exists()) {
        const QString newName = campaign().name.empty() ? "table" : qs(campaign().name);
        const QString source = m_table.sources.value(0);
        const QString beside = QFileInfo(source).isDir() ? source + "/" : source;
        path = askForTarget(m_window, tr("Save the Campaign"), path.isEmpty() ? newName : QString(), "campaign.json",
                            tr("Campaigns (*.campaign.json)"), path.isEmpty() ? beside : path);
    }
    if (path.isEmpty()) return false;
    // The desk has just said what is wrong with such a file.
    const bool replacesKnowingly = path == m_table.path && m_document.hasLostItsFile();
    const std::optional<Origin> target = replacesKnowingly
                                             ? Origin{path, fingerprintOf(path)}
                                             : FileDialogs::confirmTarget(m_window, path, m_document.origin());
    if (!target || !attempt(m_window, tr("The campaign was not saved."), [&] { m_document.saveAs(*target); }))
        return false;
    Q_EMIT remark(tr("Saved %1").arg(path));
    return true;
}

bool DeskModel::mayLeave() {
    if (!m_document.modified()) return true;
    const int answer =
        ask(m_window, QMessageBox::Question, tr("Unsaved Changes"), tr("Save the changes to the campaign?"),
            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(false));
}

}  // namespace sheetwright::gui
