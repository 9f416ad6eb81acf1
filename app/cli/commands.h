#pragma once

#include <QCommandLineParser>
#include <QCoreApplication>
#include <stdexcept>

#include "files/opened.h"
#include "files/pack_library.h"
#include "sheetwright/play/actions.h"

namespace sheetwright::cli {

enum class Exit : std::uint8_t { Fine, RulesSayNo, BadInput };

class UsageError : public std::runtime_error {
public:
    explicit UsageError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

struct Invocation {
    const QCommandLineParser* options;
    QStringList operands;
    PackLibrary packs;
    std::optional<Campaign> campaign;

    /// Under --campaign, if it is given.
    Evaluation evaluate(Character character);
    /// The same for the characters in a file, with what was typed into a PDF. Complains of what it cannot read.
    std::vector<Evaluation> openAll(const QString& file);
    /// The same, where there must be just one.
    Opened open(const QString& file);
    /// An option's value. Throws UsageError.
    [[nodiscard]] QString required(const QString& option) const;
    /// That of --seed, or else a new one.
    [[nodiscard]] std::uint64_t seed() const;
    /// Those of --faces, and for other kinds of dice those of the seed. Throws UsageError.
    [[nodiscard]] DiceSource dice() const;
};

/// Throws UsageError.
std::uint64_t wholeNumber(const QString& what, const QString& text);
/// The same, but no more than a million.
int smallNumber(const QString& what, const QString& text);

/// An action or a rider as `--with` names it: "divine-smite=2". Throws UsageError.
std::vector<RiderUse> ridersOf(const QCommandLineParser& options);

// These write to standard output, and throw FileError if that fails. Control characters in users' text are shown, not
// sent to the terminal.
void say(const QString& text);
/// The same, where a line break in users' text must not start a line.
void sayLine(const QString& line);
void sayJson(const std::string& json);
void finishOutput();

void complain(const QString& line);

class Commands {
    Q_DECLARE_TR_FUNCTIONS(Commands)

public:
    static Exit check(Invocation& invocation);
    static Exit show(Invocation& invocation);
    static Exit pdf(Invocation& invocation);
    static Exit list(Invocation& invocation);
    static Exit random(Invocation& invocation);
    static Exit play(Invocation& invocation);
    static Exit actions(Invocation& invocation);
    static Exit build(Invocation& invocation);
    static Exit diff(Invocation& invocation);
    static Exit award(Invocation& invocation);
    static QList<QCommandLineOption> awardOptions();
    /// The action of `play` that takes them.
    static Exit takeAwards(Invocation& invocation);
    static Exit import(Invocation& invocation);
    static Exit convert(Invocation& invocation);
    static Exit exportTo(Invocation& invocation);
    static Exit pack(Invocation& invocation);
    static Exit publish(Invocation& invocation);
    static Exit party(Invocation& invocation);
    static QStringList listKinds();
    static QList<QCommandLineOption> playOptions();
    static QString playActions();
    // The actions of `play` that name something: do, effect, condition, switch and the like.
    static std::optional<Command> namedAction(const Invocation& invocation);
    static QList<QCommandLineOption> actionOptions();
    // The actions of `play` that belong to downtime.
    static bool isDowntimeAction(const QString& action);
    static Exit downtime(Invocation& invocation);
    static QList<QCommandLineOption> downtimeOptions();
    static QString downtimeActions();
};

}  // namespace sheetwright::cli
