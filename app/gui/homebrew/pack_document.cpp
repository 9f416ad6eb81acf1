#include "gui/homebrew/pack_document.h"

#include <QUuid>

#include "files/pack_folders.h"
#include "files/storage.h"
#include "gui/homebrew/following_words.h"
#include "gui/kit/widgets.h"
#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

/// Each file as another program has left it, unless that program has not touched it.
PackFiles merged(PackFiles ours, const PackFiles& seen, const PackFiles& theirs) {
    std::erase_if(ours, [&](const PackFile& file) {
        const auto old = std::ranges::find(seen, file.name, &PackFile::name);
        return old != seen.end() ? std::ranges::count(theirs, *old) == 0
                                 : std::ranges::count(theirs, file.name, &PackFile::name) > 0;
    });
    for (const PackFile& file : theirs) {
        if (std::ranges::count(seen, file) == 0) ours.push_back(file);
    }
    return ours;
}

}  // namespace

/// It is pushed after the document has taken the new state.
class PackDocument::Step : public QUndoCommand {
public:
    Step(PackDocument& document, const QString& name, State before, State after, QString mergeKey)
        : QUndoCommand(asCaption(name)),
          m_document(&document),
          m_before(std::move(before)),
          m_after(std::move(after)),
          m_mergeKey(std::move(mergeKey)) {}

    void undo() override { turnTo(m_before); }

    void redo() override {
        if (std::exchange(m_isPushed, true)) turnTo(m_after);
    }

    [[nodiscard]] int id() const override { return m_mergeKey.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto* later = dynamic_cast<const Step*>(other);
        if (later == nullptr || later->m_mergeKey != m_mergeKey) return false;
        m_after = later->m_after;
        return true;
    }

private:
    void turnTo(const State& state) {
        m_document->take(state, {});
        Q_EMIT m_document->reshaped();
    }

    PackDocument* m_document;
    State m_before;
    State m_after;
    QString m_mergeKey;
    bool m_isPushed = false;
};

PackDocument::PackDocument(PackLibrary& packs) : m_packs(&packs) {
    constexpr int pauseMilliseconds = 400;
    m_saving.setSingleShot(true);
    m_saving.setInterval(pauseMilliseconds);
    connect(&m_saving, &QTimer::timeout, this, &PackDocument::save);
    connect(&m_watch, &FileWatch::changed, this, [this] {
        try {
            followFolder();
        } catch (const FileError& error) {
            qWarning("%s", error.what());
        }
    });
}

PackDocument::~PackDocument() {
    const QSignalBlocker quiet(this);
    m_undo.disconnect();
    if (save() && m_sinceVersion.isValid()) keepVersion();
}

void PackDocument::start(const PackFiles& files, const Campaign& campaign) {
    const auto found = std::ranges::find(files, manifestName, &PackFile::name);
    const PackManifest manifest = readManifest(found != files.end() ? *found : PackFile{manifestName, {}});
    std::vector<std::string> below = manifest.needs.empty() ? Character().packs : manifest.needs;
    below.emplace(below.begin(), monstersPack);
    // The forms show the rules as this table has them.
    std::ranges::copy_if(campaign.packs, std::back_inserter(below),
                         [this](const std::string& id) { return m_packs->isShipped(id); });
    PackStack stack = m_packs->stackOf(below, campaign.published);
    std::erase_if(stack.sources, [&](const PackSource& pack) { return pack.manifest.id == manifest.id; });
    std::optional<Rulebook> rules;
    if (stack.isShipped()) rules = m_packs->rulebook(stack.ids());
    const homebrew::Workshop workshop([stack] { return stack.read(); }, readText(":/homebrew.json"), std::move(rules));
    if (save() && m_sinceVersion.isValid()) keepVersion();
    m_manifest = manifest;
    m_draft = std::make_unique<homebrew::PackDraft>(workshop, files);
    m_focus.clear();
    m_hasUnsavedSteps = false;
    m_trouble.clear();
    m_sinceVersion.invalidate();
    m_undo.clear();
    m_trials.begin(*m_draft);
}

void PackDocument::open(const QString& folder, const Campaign& campaign) {
    save();
    const PackFiles files = readPackFolder(folder);
    start(files, campaign);
    m_folder = folder;
    m_onDisk = files;
    watchFolder();
    Q_EMIT changed();
    Q_EMIT reshaped();
}

void PackDocument::begin(const QString& name, const Campaign& campaign) {
    // Players may have packs from several tables, so the id is not the name alone.
    const std::string id = homebrew::idFromName(name.toStdString(), "homebrew") + "-" +
                           QUuid::createUuid().toString(QUuid::Id128).left(6).toStdString();
    std::vector<std::string> needs = campaign.packs;
    std::erase_if(needs, [this](const std::string& pack) { return !m_packs->isShipped(pack); });
    // An optional pack stays optional: publishing must not bring it back once it is unticked.
    needs.resize(1, Character().packs.front());
    start({{manifestName, writeManifest({id, name.toStdString(), "1", needs})}}, campaign);
    m_folder.clear();
    m_onDisk.clear();
    watchFolder();
    Q_EMIT changed();
    Q_EMIT reshaped();
}

void PackDocument::setFocus(const std::string& reference) {
    m_focus = reference;
    m_trials.follow(draft(), reference, std::nullopt);
    Q_EMIT reshaped();
}

std::string PackDocument::edit(const std::string& reference, const homebrew::Edit& edit, const QString& mergeKey) {
    homebrew::PackDraft next = draft();
    std::string pointer = next.edit(reference, edit);
    const auto subject = next.subject(reference);
    if (!subject || &next.contents() == &draft().contents()) return pointer;
    FollowingWords(rules()).follow(draft(), next, reference);
    push(tr("Edit %1").arg(qs(subject->name)), {next, m_focus}, mergeKey, reference);
    return pointer;
}

void PackDocument::change(const QString& name, const std::function<std::string(homebrew::PackDraft&)>& change,
                          const QString& mergeKey) {
    homebrew::PackDraft next = draft();
    const std::string focus = change(next);
    if (next.files() == draft().files()) return;
    const FollowingWords following(rules());
    following.follow(draft(), next, focus);
    for (const homebrew::Subject& subject : next.subjects()) {
        if (subject.source == homebrew::Subject::Source::Changed) following.follow(draft(), next, subject.reference);
    }
    push(name, {next, focus}, mergeKey, {});
    if (mergeKey.isEmpty()) Q_EMIT reshaped();
}

void PackDocument::restore(const QString& version) {
    const PackFiles files = readPackVersion(version);
    if (save()) keepVersion();
    replaceFiles(tr("Restore"), files, {});
}

void PackDocument::replaceFiles(const QString& name, const PackFiles& files, const std::string& focus) {
    push(name, {{draft().workshop(), files}, focus}, {}, {});
    Q_EMIT reshaped();
}

void PackDocument::push(const QString& name, State next, const QString& mergeKey, const std::string& edited) {
    State before{draft(), m_focus};
    take(next, edited);
    m_undo.push(new Step(*this, name, std::move(before), std::move(next), mergeKey));
}

void PackDocument::take(State state, const std::string& edited) {
    *m_draft = std::move(state.draft);
    try {
        m_manifest = draft().manifest();
    } catch (const FormatError& error) {
        qInfo("the pack keeps its name until this is mended: %s", error.what());
    }
    m_focus = std::move(state.focus);
    m_trials.follow(draft(), m_focus, edited);
    m_hasUnsavedSteps = true;
    if (!m_saving.isActive()) m_saving.start();
    Q_EMIT changed();
}

void PackDocument::watchFolder() {
    QStringList paths;
    if (!m_folder.isEmpty()) paths << m_folder;
    for (const PackFile& file : m_onDisk) paths << m_folder + "/" + qs(file.name);
    m_watch.follow(paths);
}

void PackDocument::followFolder() {
    if (m_folder.isEmpty()) return;
    const PackFiles theirs = readPackFolder(m_folder);
    if (theirs == m_onDisk) return;
    keepVersion();
    const PackFiles seen = std::exchange(m_onDisk, theirs);
    // A folder that is gone as a whole is written again.
    if (theirs.empty()) return;
    m_sinceVersion.invalidate();
    watchFolder();
    replaceFiles(tr("Changes by another program"), merged(draft().files(), seen, theirs), m_focus);
}

void PackDocument::keepVersion() {
    try {
        keepPackVersion(m_folder, m_onDisk, BackupSeries::Saved);
    } catch (const FileError& error) {
        qWarning("no copy of this version: %s", error.what());
    }
}

bool PackDocument::save() {
    if (!m_hasUnsavedSteps) return true;
    try {
        followFolder();
        if (m_folder.isEmpty()) m_folder = newPackFolder(m_manifest.id);
        // Every pause is saved, which would soon push all older versions out.
        constexpr int millisecondsBetweenVersions = 3 * 60 * 1000;
        if (!m_sinceVersion.isValid() || m_sinceVersion.hasExpired(millisecondsBetweenVersions)) {
            keepPackVersion(m_folder, m_onDisk, m_sinceVersion.isValid() ? BackupSeries::Saved : BackupSeries::Found);
            m_sinceVersion.start();
        }
        savePackFolder(m_folder, m_onDisk, draft().files());
        m_onDisk = draft().files();
        m_hasUnsavedSteps = false;
        m_trouble.clear();
        m_packs->lookAgain();
        watchFolder();
    } catch (const FileError& error) {
        m_trouble = tr("The pack is not saved: %1").arg(Wording::error(error));
    }
    m_saving.stop();
    Q_EMIT saved();
    return m_trouble.isEmpty();
}

}  // namespace sheetwright::gui
