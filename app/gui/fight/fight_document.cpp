#include "gui/fight/fight_document.h"

#include <QFile>
#include <QRegularExpression>

#include "files/data_folder.h"
#include "files/storage.h"
#include "gui/document/table_dice.h"
#include "gui/kit/widgets.h"

namespace sheetwright::gui {
namespace {

bool takesPart(const Fight& fight, const Evaluation& member) {
    return std::ranges::any_of(fight.combatants, [&](const Combatant& one) {
        return one.character && sheetKeyOf(one.character->character()) == sheetKeyOf(member.character());
    });
}

/// Less its copy of the campaign, which changes with each award.
Character ownPartOf(const Evaluation& member) {
    Character own = member.character();
    own.campaign = {};
    return own;
}

}  // namespace

class FightDocument::Step : public QUndoCommand {
public:
    Step(FightDocument& document, const QString& name, State next)
        : QUndoCommand(asCaption(name)), m_document(&document), m_other(std::move(next)) {}

    void redo() override { m_document->take(std::exchange(m_other, m_document->m_state)); }
    void undo() override { redo(); }

private:
    FightDocument* m_document;
    State m_other;
};

FightDocument::FightDocument(DeskModel& desk) : m_desk(&desk) {
    constexpr int pauseMilliseconds = 250;
    constexpr int mostSteps = 1000;
    m_undo.setUndoLimit(mostSteps);
    m_saving.setSingleShot(true);
    m_saving.setInterval(pauseMilliseconds);
    connect(&m_saving, &QTimer::timeout, this, &FightDocument::save);
    connect(m_desk, &DeskModel::partyChanged, this, &FightDocument::followDesk);
    followDesk();
}

FightDocument::~FightDocument() {
    // The window may be gone.
    const QSignalBlocker quiet(m_desk);
    if (m_saving.isActive()) save();
}

const Rulebook& FightDocument::rulebook() const { return m_desk->packs().withMonsters(m_desk->campaign()); }

Difficulty FightDocument::difficulty(const Fight& foes) const {
    std::vector<int> levels;
    for (const Combatant& one : fight().combatants) {
        if (one.character) levels.push_back(one.character->sheet().level);
    }
    return difficultyOf(foes, levels, rulebook());
}

void FightDocument::take(State state) {
    m_state = std::move(state);
    if (!m_saving.isActive()) m_saving.start();
    Q_EMIT changed();
}

void FightDocument::save() {
    m_saving.stop();
    if (m_file.isEmpty()) return;
    try {
        savePrivately(m_file, QByteArray::fromStdString(writeFights(m_state.fights)));
    } catch (const FileError& error) {
        Q_EMIT m_desk->remark(tr("The fight is not saved: %1").arg(Wording::error(error)));
    }
}

void FightDocument::load() {
    if (m_saving.isActive()) save();
    m_file = m_desk->fightsFile();
    m_state = {};
    m_seen.clear();
    m_undo.clear();
    if (!QFile::exists(m_file)) return;
    try {
        m_state.fights =
            readFights(readText(m_file), [this](Character copy) { return m_desk->packs().evaluate(std::move(copy)); });
    } catch (const std::runtime_error& error) {
        const QString aside = m_file + QDateTime::currentDateTime().toString(".yyyyMMdd-HHmmss");
        const bool isAside = QFile::rename(m_file, aside);
        Q_EMIT m_desk->remark(tr("The fights could not be read, and are kept in %1: %2")
                                  .arg(isAside ? aside : m_file, Wording::error(error)));
        if (!isAside) m_file.clear();
    }
}

Fight FightDocument::with(Fight fight, const Evaluation& member) const {
    auto result = apply(fight, step::AddCharacter{member}, rulebook(), TableDice::programsOwn());
    auto* fought = std::get_if<Fought>(&result);
    return fought != nullptr ? std::move(fought->next) : std::move(fight);
}

Fight FightDocument::withTheParty(Fight fight) const {
    for (const Evaluation& member : m_desk->characters()) {
        if (vitalsOf(member).status != Status::Dead && !takesPart(fight, member))
            fight = with(std::move(fight), member);
    }
    return fight;
}

void FightDocument::followDesk() {
    if (m_file != m_desk->fightsFile()) load();
    State next = m_state;
    // Once it has begun, the fight knows better than the files.
    for (const Evaluation& member : fight().round == 0 ? m_desk->characters() : Characters()) {
        Character filed = ownPartOf(member);
        const auto [seen, isNew] = m_seen.try_emplace(sheetKeyOf(filed));
        const bool hasChanged = !isNew && seen->second != filed;
        seen->second = std::move(filed);
        const bool joins = isNew && vitalsOf(member).status != Status::Dead;
        if (joins || (hasChanged && takesPart(fight(), member)))
            next.fights.current = with(std::move(next.fights.current), member);
    }
    take(std::move(next));
}

bool FightDocument::allows(const FightStep& step) const {
    return std::holds_alternative<Fought>(apply(fight(), step, rulebook(), averageDice()));
}

std::optional<QString> FightDocument::withDiceRolled(QWidget* parent, QString typed) const {
    static const QRegularExpression sum(R"(\b([1-9]\d?)?[dDwW]([1-9]\d?)\b(?:\s*([+-])\s*(\d{1,4})\b)?)");
    for (auto found = sum.match(typed); found.hasMatch(); found = sum.match(typed)) {
        const auto rolled = TableDice::total(parent, m_desk->evaluate({}),
                                             {std::max(1, found.captured(1).toInt()), found.captured(2).toInt()});
        if (!rolled) return std::nullopt;
        const int bonus = (found.captured(3) + found.captured(4)).toInt();
        typed.replace(found.capturedStart(), found.capturedLength(), QString::number(std::max(0, *rolled + bonus)));
    }
    return typed;
}

bool FightDocument::send(const QString& name, const FightStep& step) {
    auto result = apply(fight(), step, rulebook(), TableDice::programsOwn());
    if (const Reason* refusal = std::get_if<Reason>(&result)) {
        Q_EMIT m_desk->remark(Wording::refusal(*refusal));
        return false;
    }
    auto& fought = std::get<Fought>(result);
    QList<Fact> told;
    for (const FightEvent& event : fought.events) {
        if (Fact fact = FightWords::event(event); !fact.caption.isEmpty()) told << std::move(fact);
    }
    constexpr qsizetype stepsTold = 12;
    Log log = told.isEmpty() ? m_state.log : Log{told} + m_state.log.mid(0, stepsTold - 1);
    m_undo.push(new Step(*this, name, {{std::move(fought.next), encounters()}, std::move(log)}));
    return true;
}

void FightDocument::addTheParty() {
    m_undo.push(new Step(*this, tr("Add the party"), {{withTheParty(fight()), encounters()}, log()}));
}

void FightDocument::keepEncounter(const QString& name) {
    State next = m_state;
    next.fights.current.name = name.toStdString();
    std::erase_if(next.fights.encounters, [&](const Fight& known) { return qs(known.name) == name; });
    next.fights.encounters.push_back(encounterOf(fight(), name.toStdString()));
    m_undo.push(new Step(*this, tr("Save the encounter"), std::move(next)));
}

void FightDocument::deleteEncounter(const std::string& name) {
    State next = m_state;
    std::erase_if(next.fights.encounters, [&](const Fight& known) { return known.name == name; });
    m_undo.push(new Step(*this, tr("Delete the encounter"), std::move(next)));
}

void FightDocument::end() {
    // The players' files may not yet know of this fight's wounds, so its copies stand until a file changes.
    m_undo.push(new Step(*this, tr("End the fight"), {{survivorsOf(fight()), encounters()}, {}}));
    for (const Evaluation& member : m_desk->characters()) m_seen[sheetKeyOf(member.character())] = ownPartOf(member);
}

}  // namespace sheetwright::gui
