#include "files/shipped_index.h"

#include <QDir>

#include "files/pack_folders.h"
#include "files/pack_library.h"
#include "files/storage.h"
#include "sheetwright/packs/pack_index.h"

namespace sheetwright {
namespace {

std::string nameInIndex(const std::vector<std::string>& packs, const QString& language) {
    std::string name = language.toStdString();
    for (const std::string& id : packs) name.append(" ").append(id);
    return name;
}

/// It stays mapped until the program ends, since entries are read from it at any time.
std::string_view mappedIndex() {
    static QFile file(shippedPath("rules.index"));
    static const std::string_view bytes = [] {
        const void* start = file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
        if (start == nullptr) throw FileError(file.fileName(), file.errorString());
        return std::string_view(static_cast<const char*>(start), static_cast<std::size_t>(file.size()));
    }();
    return bytes;
}

}  // namespace

std::optional<Rulebook> shippedRulebook(const std::vector<std::string>& packs, const QString& language) {
    const std::optional<Rulebook> translated = rulebookInIndex(mappedIndex(), nameInIndex(packs, language));
    return translated ? translated : rulebookInIndex(mappedIndex(), nameInIndex(packs, {}));
}

QByteArray makeShippedIndex() {
    QStringList languages{QString()};
    for (const QFileInfo& file : QDir(shippedPath("rules/base/translations")).entryInfoList({"*.json"}))
        languages << file.completeBaseName();
    std::map<std::string, std::vector<Pack>> stacks;
    for (const QString& language : std::as_const(languages)) {
        PackLibrary library({}, language);
        for (const QString& folder : packFoldersIn(shippedPath("rules"))) {
            const std::string top = PackSource::inFolder(folder).manifest.id;
            for (const auto& wanted : {std::vector{top}, {std::string(monstersPack), top}}) {
                const PackStack stack = library.stackOf(wanted, {});
                stacks.emplace(nameInIndex(stack.ids(), language), stack.read());
            }
        }
    }
    return QByteArray::fromStdString(writePackIndex(stacks));
}

}  // namespace sheetwright
