#include "gui/document/document.h"

#include <QFileInfo>

#include "files/storage.h"
#include "gui/kit/widgets.h"
#include "sheetwright/change/revision.h"
#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

OnDisk stateOf(const Origin& origin) {
    if (origin.path.isEmpty()) return OnDisk::AsSeen;
    if (!QFileInfo::exists(origin.path)) return OnDisk::Gone;
    const QByteArray fingerprint = fingerprintOf(origin.path);
    if (!fingerprint.isEmpty() && fingerprint == origin.fingerprint) return OnDisk::AsSeen;
    return holdsCharacter(origin.path) ? OnDisk::Changed : OnDisk::Damaged;
}

}  // namespace

/// One undo step. It is pushed after the document has taken the new version.
class Document::Edit : public QUndoCommand {
public:
    Edit(Document& document, const QString& name, const Character& before, QString mergeKey)
        : QUndoCommand(asCaption(name)),
          m_document(&document),
          m_backward(document.character(), before),
          m_forward(before, document.character()),
          m_mergeKey(std::move(mergeKey)) {}

    void undo() override { follow(m_backward); }

    void redo() override {
        // The stack calls this when the step is pushed, too.
        if (m_pushed) follow(m_forward);
        m_pushed = true;
    }

    [[nodiscard]] int id() const override { return m_mergeKey.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto* later = dynamic_cast<const Edit*>(other);
        if (later == nullptr || later->m_mergeKey != m_mergeKey) return false;
        const Character& last = m_document->character();
        const Character first = m_backward.appliedTo(later->m_backward.appliedTo(last));
        m_backward = Revision(last, first);
        m_forward = Revision(first, last);
        return true;
    }

private:
    void follow(const Revision& revision) {
        m_document->adopt(m_document->m_packs->evaluate(revision.appliedTo(m_document->character())));
    }

    Document* m_document;
    Revision m_backward;
    Revision m_forward;
    QString m_mergeKey;
    bool m_pushed = false;
};

Document::Document(PackLibrary& packs, const Character& character, Origin origin)
    : m_packs(&packs), m_evaluation(packs.evaluate(character)) {
    constexpr int draftDelayMilliseconds = 300;
    m_draftTimer.setSingleShot(true);
    m_draftTimer.setInterval(draftDelayMilliseconds);
    connect(&m_draftTimer, &QTimer::timeout, this, &Document::keepDraft);
    connect(&m_watch, &FileWatch::changed, this, &Document::lookAtFile);
    belongTo(std::move(origin));
}

Document::~Document() {
    // The stack signals while it is destroyed.
    m_undo.disconnect();
    // An exception that ends the program must not cost the last edits.
    if (std::uncaught_exceptions() > 0) {
        const QSignalBlocker quiet(this);
        keepDraft();
    }
}

CommandResult Document::apply(const QString& name, const Command& command, const DiceSource& dice,
                              const QString& mergeKey) {
    CommandResult result = sheetwright::apply(m_evaluation, command, dice);
    if (const auto* applied = std::get_if<Applied>(&result)) {
        const Character& next = applied->next.character();
        addStep(name, m_packs->rulebookFor(next) == rulebook() ? applied->next : m_packs->evaluate(next), mergeKey);
    }
    return result;
}

bool Document::send(const QString& name, const Command& command, const QString& mergeKey) {
    const CommandResult result = apply(name, command, givenFaces(), mergeKey);
    if (const auto* refusal = std::get_if<Reason>(&result)) Q_EMIT remark(Wording::refusal(*refusal));
    const auto* applied = std::get_if<Applied>(&result);
    if (applied != nullptr && !applied->events.empty()) Q_EMIT remark(Wording::events(applied->events).join(' '));
    return applied != nullptr;
}

void Document::addStep(const QString& name, Evaluation next, const QString& mergeKey) {
    if (next.character() == character()) return;
    const Evaluation before = std::exchange(m_evaluation, std::move(next));
    m_undo.push(new Edit(*this, name, before.character(), mergeKey));
    announce();
}

void Document::adopt(Evaluation next) {
    // Whoever is drawing from the old evaluation keeps it until the signal has been handled.
    const Evaluation before = std::exchange(m_evaluation, std::move(next));
    announce();
}

void Document::announce() {
    // The draft waits for a pause, since writing it would hold up the next click; but not for long.
    constexpr int longestWaitMilliseconds = 5000;
    if (!m_draftTimer.isActive()) m_undrafted.start();
    if (!m_undrafted.hasExpired(longestWaitMilliseconds)) m_draftTimer.start();
    Q_EMIT changed();
}

void Document::keepDraft() {
    try {
        if (modified()) {
            m_draft.write(character(), m_origin);
        } else {
            m_draft.discard();
        }
    } catch (const FileError& error) {
        Q_EMIT remark(tr("Unsaved work could not be put aside: %1").arg(Wording::error(error)));
    }
}

void Document::followPacks(const PackLibrary::Published& published) {
    m_packs->receive(published);
    if (m_packs->rulebookFor(character()) != rulebook()) adopt(m_packs->evaluate(character()));
}

void Document::markUnsaved() {
    m_undo.resetClean();
    keepDraft();
}

void Document::belongTo(Origin origin) {
    m_origin = std::move(origin);
    m_watch.follow({path()});
    lookAtFile();
    Q_EMIT placed();
}

void Document::lookAtFile() {
    const OnDisk state = stateOf(m_origin);
    if (std::exchange(m_onDisk, state) == state) return;
    keepDraft();
    Q_EMIT fileChanged();
}

void Document::saveAs(const Origin& target) {
    LockedFile file(target);
    file.save(character());
    m_undo.setClean();
    belongTo(file.origin());
    m_draft.discard();
}

void Document::reload() {
    Origin seen{path(), fingerprintOf(path())};
    addStep(tr("Reload"), m_packs->evaluate(loadCharacter(path())));
    m_undo.setClean();
    belongTo(std::move(seen));
}

void Document::restore(const QString& file) { addStep(tr("Restore"), m_packs->evaluate(loadCharacter(file))); }

}  // namespace sheetwright::gui
