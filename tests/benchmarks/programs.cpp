#include <benchmark/benchmark.h>

#include <QBuffer>
#include <QCoreApplication>
#include <QElapsedTimer>
#include <QImage>
#include <QProcess>
#include <QRandomGenerator>
#include <QTemporaryDir>

#include "benchmarks.h"
#include "exchange/foreign.h"
#include "exchange/foundry_export.h"
#include "files/pack_library.h"
#include "files/storage.h"
#include "sheetwright/generator/generator.h"

namespace sheetwright::benchmarks {
namespace {

struct Cost {
    double milliseconds = 0;
    double mebibytes = 0;
};

QString ownProgram(const QString& name) { return QCoreApplication::applicationDirPath() + "/" + name; }

/// From its start to its end. The program is the command's first word.
Cost costOf(const QStringList& command) {
    QProcess process;
    QElapsedTimer timer;
    timer.start();
    process.start("time", QStringList{"-f", "%M"} + command);
    process.waitForFinished(-1);
    return {millisecondsOf(timer), process.readAllStandardError().trimmed().split('\n').back().toDouble() / 1024};
}

/// From its start to its first line of output.
double millisecondsUntilReady(const QStringList& command) {
    QProcess process;
    QElapsedTimer timer;
    timer.start();
    process.start(command.front(), command.mid(1));
    process.waitForReadyRead(-1);
    const double milliseconds = millisecondsOf(timer);
    process.kill();
    process.waitForFinished(-1);
    return milliseconds;
}

double millisecondsUntilDone(const QStringList& command) {
    QElapsedTimer timer;
    timer.start();
    QProcess::execute(command.front(), command.mid(1));
    return millisecondsOf(timer);
}

/// The two take turns, so that both meet the same noise; the figures are medians.
void compare(benchmark::State& state, double (*time)(const QStringList&), const QStringList& own,
             const QStringList& floor) {
    const bool hasFloor = !floor.front().isEmpty();
    std::vector<double> ownTimes;
    std::vector<double> floorTimes;
    for ([[maybe_unused]] auto iteration : state) {
        ownTimes.push_back(time(own));
        if (hasFloor) floorTimes.push_back(time(floor));
    }
    state.counters = {{"ms", medianOf(ownTimes)}, {"MiB", costOf(own).mebibytes}};
    if (!hasFloor) return;
    state.counters["floor_ms"] = medianOf(floorTimes);
    state.counters["ratio"] = medianOf(ownTimes) / medianOf(floorTimes);
}

void startUp(benchmark::State& state, const QString& floor) {
    compare(state, millisecondsUntilReady, {ownProgram("sheetwright"), "--quit-when-ready", casterFile()}, {floor});
}

/// Loading the packs as a player's start does, and what the desk's first fight adds to that.
void monsters(benchmark::State& state) {
    for ([[maybe_unused]] auto iteration : state) {
        QElapsedTimer timer;
        timer.start();
        PackLibrary packs;
        const auto ofAPlayer = packs.rulebook().list(Kind::Monster).size();
        const qint64 asAPlayer = timer.restart();
        const auto atTheDesk = packs.withMonsters(Campaign()).list(Kind::Monster).size();
        state.counters = {{"player_ms", static_cast<double>(asAPlayer)},
                          {"player_monsters", static_cast<double>(ofAPlayer)},
                          {"fight_ms", static_cast<double>(timer.elapsed())},
                          {"fight_monsters", static_cast<double>(atTheDesk)}};
    }
}

void pdf(benchmark::State& state, const QString& floor) {
    const QTemporaryDir folder;
    const QStringList own{ownProgram("sheetwright-cli"), "pdf", casterFile(), "-o", folder.filePath("own.pdf")};
    costOf(own);
    const qsizetype pages = readBytes(folder.filePath("own.pdf")).count("/Type /Page ");
    compare(state, millisecondsUntilDone, own, {floor, folder.filePath("floor.pdf"), QString::number(pages)});
    state.counters["pages"] = static_cast<double>(pages);
}

/// Our own small file of a format, with a byte-order mark, blown up with what makes real ones large.
QByteArray largeForeignFile(std::int64_t format) {
    const QString folder = SOURCE_DIR "/tests/fuzz/imports/";
    const QByteArray mark = "\xEF\xBB\xBF";
    if (format == 0) {
        QImage noise(1000, 1000, QImage::Format_RGB32);
        QRandomGenerator random(1);
        for (int pixel = 0; pixel < noise.width() * noise.height(); ++pixel)
            noise.setPixel(pixel % noise.width(), pixel / noise.width(), random.generate() | 0xff000000);
        QBuffer png;
        noise.save(&png, "png");
        const QByteArray switchedOff =
            QByteArray("<element>ID_HOME_SPELL_ONE_OF_VERY_MANY_THAT_ARE_OFF</element>\r\n").repeated(30'000);
        return mark + readBytes(folder + "aurora/sorcerer.dnd5e")
                          .replace("<base64>", "<base64>" + png.data().toBase64())
                          .replace("<restricted>", "<restricted>" + switchedOff);
    }
    Wishes wishes{.seed = 1, .level = maxLevel, .classId = "wizard"};
    wishes.campaign.packs = {packOf(Game::Standard)};
    PackLibrary packs;
    QByteArray text =
        format == 1
            ? readBytes(folder + "beyond/paladin.json")
            : exchange::asFoundryActor(packs.evaluate(randomCharacter(packs.rulebook(wishes.campaign.packs), wishes)));
    const QByteArray unread =
        R"({"id": 1, "value": null, "description": "<p>Words that no import needs.</p>", "list": [1, 2]},)";
    return mark + text.insert(1, R"("unread": [)" + unread.repeated(90'000) + "null],");
}

void import(benchmark::State& state) {
    const QTemporaryDir folder;
    const QByteArray file = largeForeignFile(state.range());
    saveBytes(folder.filePath("foreign"), file);
    std::vector<Cost> costs;
    for ([[maybe_unused]] auto iteration : state)
        costs.push_back(costOf({ownProgram("sheetwright-cli"), "import", folder.filePath("foreign"), "-o",
                                folder.filePath("new.sheet.json")}));
    std::ranges::sort(costs, {}, &Cost::milliseconds);
    const Cost median = costs.at(costs.size() / 2);
    state.SetLabel(exchange::nameOf(static_cast<exchange::Program>(state.range())).toStdString() + ", level " +
                   std::to_string(loadCharacter(folder.filePath("new.sheet.json")).levels.size()));
    state.counters = {
        {"ms", median.milliseconds}, {"MiB", median.mebibytes}, {"file_MB", static_cast<double>(file.size()) / 1e6}};
}

void check(benchmark::State& state) {
    constexpr std::size_t different = 1000;
    static std::vector<std::string> sheets;
    const Rulebook rulebook = PackLibrary().rulebook();
    for (std::uint64_t seed = sheets.size(); seed < different; ++seed)
        sheets.push_back(
            writeSheet(randomCharacter(rulebook, {.seed = seed, .level = static_cast<int>(seed % maxLevel) + 1})));
    const QTemporaryDir folder;
    for (std::size_t index = 0; std::cmp_less(index, state.range()); ++index) {
        QFile file(folder.filePath(QString("%1.sheet.json").arg(index)));
        if (file.open(QIODevice::WriteOnly)) file.write(sheets[index % different].c_str());
    }
    for ([[maybe_unused]] auto iteration : state) {
        const Cost cost = costOf({ownProgram("sheetwright-cli"), "check", folder.path()});
        state.counters = {{"ms", cost.milliseconds}, {"MiB", cost.mebibytes}};
    }
}

/// The caster with so many times its inventory and 200 journal entries: the time to read, evaluate and write it, and
/// the memory of a `show`.
void largeSheet(benchmark::State& state) {
    Character character = loadCharacter(casterFile());
    const std::vector<Possession> usual = std::exchange(character.inventory, {});
    for (int copy = 0; copy < state.range(); ++copy) {
        std::ranges::copy(usual, std::back_inserter(character.inventory));
        character.journal.resize(character.journal.size() + 200, {.type = "find", .what = "Torch"});
    }
    const std::string text = writeSheet(character);
    const Rulebook rulebook = PackLibrary().rulebook();
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(writeSheet(Evaluation(rulebook, readSheet(text)).character()));
    const QTemporaryDir folder;
    const QString path = folder.filePath("large.sheet.json");
    saveCharacter(path, character);
    state.counters["MiB"] = costOf({ownProgram("sheetwright-cli"), "show", path}).mebibytes;
}

}  // namespace

void registerPrograms(const Floors& floors) {
    constexpr int runs = 61;
    benchmark::RegisterBenchmark("start-up", startUp, floors.window)->Iterations(runs)->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("monsters", monsters)->Iterations(3)->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("pdf", pdf, floors.pdf)->Iterations(runs)->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("import", import)->DenseRange(0, 2)->Iterations(7)->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("large-sheet", largeSheet)->Arg(1)->Arg(10)->Arg(100)->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("check", check)->Arg(1000)->Arg(10'000)->Iterations(1)->Unit(benchmark::kMillisecond);
}

}  // namespace sheetwright::benchmarks
