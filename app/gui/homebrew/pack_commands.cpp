#include "gui/homebrew/pack_commands.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QSettings>
#include <QUrl>

#include "files/pack_sharing.h"
#include "files/storage.h"
#include "gui/homebrew/picker.h"
#include "gui/kit/dialogs.h"
#include "gui/kit/form_dialog.h"
#include "gui/kit/widgets.h"
#include "sheetwright/campaign/house_rules.h"
#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

constexpr const char* lastPackSetting = "homebrew-pack";

/// What going back to a version would do, by the entries' names.
QString differenceOf(const homebrew::PackDraft& then, const homebrew::PackDraft& now) {
    const std::vector<homebrew::Subject> earlier = then.subjects();
    const std::vector<homebrew::Subject> later = now.subjects();
    QStringList back;
    QStringList gone;
    for (const homebrew::Subject& subject : earlier) {
        if (std::ranges::count(later, subject.reference, &homebrew::Subject::reference) == 0) back << qs(subject.name);
    }
    for (const homebrew::Subject& subject : later) {
        if (std::ranges::count(earlier, subject.reference, &homebrew::Subject::reference) == 0)
            gone << qs(subject.name);
    }
    const QString difference =
        joinedNonEmpty({back.isEmpty() ? QString() : PackCommands::tr("Has %1").arg(back.join(", ")),
                        gone.isEmpty() ? QString() : PackCommands::tr("Lacks %1").arg(gone.join(", "))});
    return difference.isEmpty() ? PackCommands::tr("The same entries, as they were then") : difference;
}

QString installAfterAsking(QWidget* window, PackLibrary& packs, const PackSource& pack) {
    const QString title = PackCommands::tr("Install a Pack");
    const bool isThere = packs.installed(pack.manifest.id) != nullptr && !packs.isShipped(pack.manifest.id);
    const QString question =
        isThere ? PackCommands::tr(
                      "You have “%1” already. Replace it with this version? Yours stays among its earlier versions.")
                : PackCommands::tr("Install the rule pack “%1”? A character or a campaign can then use it.");
    if (ask(window, QMessageBox::Question, title, question.arg(qs(pack.manifest.name).left(80)),
            QMessageBox::Yes | QMessageBox::Cancel) != QMessageBox::Yes)
        return {};
    return installPack(packs, pack);
}

}  // namespace

QString PackCommands::install(QWidget* window, PackLibrary& packs, const QString& file) {
    QString folder;
    attempt(window, tr("The pack was not installed."),
            [&] { folder = installAfterAsking(window, packs, PackSource::at(file)); });
    return folder;
}

QString PackCommands::folderOfTheCampaign() const {
    QString folder;
    for (const std::string& id : m_desk->campaign().packs) {
        const PackSource* pack = m_desk->packs().installed(id);
        if (pack != nullptr && PackLibrary::isTheUsers(*pack)) folder = pack->folder;
    }
    return folder;
}

void PackCommands::openTheUsual() const {
    m_desk->packs().lookAgain();
    const Campaign& campaign = m_desk->campaign();
    QString folder = folderOfTheCampaign();
    if (folder.isEmpty()) folder = QSettings().value(lastPackSetting).toString();
    if (QFileInfo(folder).isDir() &&
        attempt(m_window, tr("The pack could not be opened."), [&] { m_document->open(folder, campaign); }))
        return;
    m_document->begin(campaign.name.empty() ? tr("Our homebrew") : tr("%1 homebrew").arg(qs(campaign.name)), campaign);
}

void PackCommands::open(const QString& folder) const {
    if (folder.isEmpty() || !m_document->save()) return;
    if (attempt(m_window, tr("The pack could not be opened."), [&] { m_document->open(folder, m_desk->campaign()); }))
        remember();
}

void PackCommands::remember() const { QSettings().setValue(lastPackSetting, m_document->folder()); }

void PackCommands::fillMenu(QMenu& menu) const {
    menu.clear();
    m_document->save();
    PackLibrary& packs = m_desk->packs();
    packs.lookAgain();
    const PackCommands self = *this;
    for (const PackSource& pack : packs.homebrew()) {
        QAction* action = menu.addAction(asCaption(qs(pack.manifest.name)), &menu,
                                         [self, folder = pack.folder] { self.open(folder); });
        action->setCheckable(true);
        action->setChecked(pack.folder == m_document->folder());
    }
    for (const PublishedPack& pack : m_desk->campaign().published) {
        if (packs.installed(pack.id) != nullptr || !pack.text) continue;
        menu.addAction(tr("%1, from the Campaign's File…").arg(asCaption(qs(pack.name))), &menu, [self, pack] {
            attempt(self.m_window, tr("The pack was not installed."),
                    [&] { self.open(installAfterAsking(self.m_window, self.m_desk->packs(), PackSource::of(pack))); });
        });
    }
    menu.addSeparator();
    menu.addAction(tr("New Pack…"), &menu, [self] { self.begin(); });
    menu.addAction(tr("Install a Pack File…"), &menu, [self] {
        for (const QString& file : askForFiles(self.m_window, tr("Install a Pack"), tr("Rule packs (*.json)")))
            self.open(install(self.m_window, self.m_desk->packs(), file));
    });
    menu.addSeparator();
    menu.addAction(tr("Rename…"), &menu, [self] { self.describe(); });
    const bool isSaved = !m_document->folder().isEmpty();
    menu.addAction(tr("Export for Another DM…"), &menu, [self] { self.exportAsOneFile(); })->setEnabled(isSaved);
    menu.addAction(tr("Earlier Versions…"), &menu, [self] { self.restore(); })->setEnabled(isSaved);
    menu.addAction(tr("Show Its Folder"), &menu,
                   [folder = m_document->folder()] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder)); })
        ->setEnabled(isSaved);
}

void PackCommands::begin() const {
    const auto name =
        askForWords(m_window, tr("New Pack"), tr("What is it called? Your players will see the name."), tr("Create"));
    if (name && !name->trimmed().isEmpty() && m_document->save())
        m_document->begin(name->simplified(), m_desk->campaign());
}

void PackCommands::describe() const {
    FormDialog dialog(m_window, tr("Rename the Pack"), tr("Rename"));
    auto* name = dialog.add(tr("Name"), named(new QLineEdit(qs(m_document->manifest().name)), "pack-name", tr("Name")));
    auto* version = dialog.add(tr("Version"),
                               named(new QLineEdit(qs(m_document->manifest().version)), "pack-version", tr("Version")));
    dialog.setCheck([name] { return name->text().trimmed().isEmpty() ? tr("It needs a name.") : QString(); });
    if (dialog.exec() != QDialog::Accepted) return;
    m_document->change(tr("Rename the Pack"), [&](homebrew::PackDraft& draft) {
        draft.describe(name->text().simplified().toStdString(), version->text().simplified().toStdString());
        return m_document->focus();
    });
}

void PackCommands::restore() const {
    attempt(m_window, tr("The pack could not be opened."), [&] {
        QList<Card> cards;
        const homebrew::PackDraft& now = m_document->draft();
        for (const Backup& version : packVersionsOf(m_document->folder())) {
            const homebrew::PackDraft then(now.workshop(), readPackVersion(version.file));
            if (then.files() == now.files()) continue;
            cards.append({.key = version.file,
                          .title = QLocale().toString(version.saved.date(), QLocale::LongFormat) + " " +
                                   version.saved.time().toString(),
                          .line = differenceOf(then, now)});
        }
        if (cards.isEmpty()) {
            ask(m_window, QMessageBox::Information, tr("Earlier Versions"),
                tr("There are none yet. One is kept every few minutes while you work, and before you delete or "
                   "publish."));
        } else if (const auto picked = Picker::pick(m_window, {.title = tr("Earlier Versions"), .cards = cards})) {
            m_document->restore(picked->front());
            Q_EMIT m_desk->remark(tr("That version is back. Undo returns to the one that you had."));
        }
    });
}

bool PackCommands::isReadyToTravel(const QString& title) const {
    if (!m_document->save()) return false;
    if (m_document->folder().isEmpty()) {
        ask(m_window, QMessageBox::Information, title, tr("The pack is still empty. Make something first."));
        return false;
    }
    m_document->trials().settle();
    const homebrew::PackDraft& draft = m_document->draft();
    const auto isDraft = [&](const std::string& reference) {
        return draft.subject(reference).value_or(homebrew::Subject()).isDraft;
    };
    const auto found = std::ranges::find_if(m_document->mistakes(), [&](const homebrew::Mistake& mistake) {
        return !mistake.isWarning && draft.subject(mistake.reference) && !isDraft(mistake.reference) &&
               !isDraft(mistake.item);
    });
    if (found == m_document->mistakes().end()) return true;
    const QString name = qs(draft.subject(found->reference).value_or(homebrew::Subject()).name);
    const QString cause = Wording::error(FormatError({}, found->cause));
    m_document->setFocus(found->reference);
    ask(m_window, QMessageBox::Warning, title,
        tr("%1 has a mistake: %2.\n\nMend it, or tick Draft to keep it back.").arg(name, cause));
    return false;
}

void PackCommands::exportAsOneFile() const {
    if (!isReadyToTravel(tr("Export the Pack"))) return;
    const QString file = askForTarget(m_window, tr("Export the Pack"), qs(m_document->manifest().name),
                                      suffixOf(FileKind::Pack), tr("Rule packs (*.pack.json)"));
    if (file.isEmpty()) return;
    if (attempt(m_window, tr("The pack was not exported."),
                [&] { exportPack(m_desk->packs(), PackSource::inFolder(m_document->folder()), file); }))
        Q_EMIT m_desk->remark(tr("Saved %1. It has your monsters, but no drafts or notes.").arg(file));
}

bool PackCommands::suitsTheParty(const std::vector<PublishedPack>& packs) const {
    Campaign next = m_desk->campaign();
    for (const PublishedPack& pack : packs) sheetwright::publish(next, pack);
    QStringList lines;
    for (const Evaluation& member : m_desk->characters()) {
        Character character = member.character();
        character.packs = next.packs;
        character.campaign.published = next.published;
        const Evaluation after = m_desk->packs().evaluate(character);
        for (const Problem& problem : after.sheet().problems) {
            if (std::ranges::count(member.sheet().problems, problem.path, &Problem::path) > 0) continue;
            const Entry* lost =
                problem.code == ProblemCode::Unknown ? member.rulebook().findByKey(problem.subject) : nullptr;
            lines << tr("%1: %2").arg(Wording::name(character), lost != nullptr
                                                                    ? tr("%1 is deleted or a draft").arg(qs(lost->name))
                                                                    : Wording::problem(problem));
        }
    }
    constexpr qsizetype mostLines = 8;
    return lines.isEmpty() || ask(m_window, QMessageBox::Warning, tr("Publish"),
                                  tr("This leaves problems on your players' sheets:\n\n%1\n\nPublish all the same?")
                                      .arg(lines.mid(0, mostLines).join('\n')),
                                  QMessageBox::Yes | QMessageBox::Cancel) == QMessageBox::Yes;
}

void PackCommands::publish() const {
    if (!isReadyToTravel(tr("Publish"))) return;
    std::vector<PublishedPack> packs;
    const auto bundle = [&] {
        packs = packsToPublish(m_desk->packs(), PackSource::inFolder(m_document->folder()), m_desk->campaign());
    };
    if (!attempt(m_window, tr("The pack was not published. Does something in it name a draft?"), bundle) ||
        !suitsTheParty(packs))
        return;
    const auto addAll = [&](Campaign& campaign) {
        for (const PublishedPack& pack : packs) sheetwright::publish(campaign, pack);
    };
    if (!m_desk->publish(addAll)) return;
    m_document->keepVersion();
    Q_EMIT m_desk->remark(
        tr("Published. Your players get it with %1.").arg(QFileInfo(m_desk->table().path).fileName()));
}

std::optional<bool> PackCommands::isPublished() const {
    const Campaign& campaign = m_desk->campaign();
    const auto version = std::ranges::find(campaign.published, m_document->manifest().id, &PublishedPack::id);
    if (version == campaign.published.end() || std::ranges::count(campaign.packs, version->id) == 0)
        return std::nullopt;
    try {
        return *version == publishedFrom(PackSource::inFolder(m_document->folder()));
    } catch (const std::runtime_error&) {
        return false;
    }
}

}  // namespace sheetwright::gui
