#include "files/checked.h"

#include "files/storage.h"
#include "wording/wording.h"

namespace sheetwright {

QList<Checked> checkFile(const QString& file, bool inFolder, const std::function<Evaluation(Character)>& evaluate) {
    QList<Checked> results;
    try {
        for (Character& character : loadCharacters(file)) results.append({file, evaluate(std::move(character)), {}});
    } catch (const ForeignPdf& error) {
        if (!inFolder) results.append({file, {}, Wording::error(error)});
    } catch (const std::runtime_error& error) {
        results.append({file, {}, Wording::error(error)});
    }
    return results;
}

}  // namespace sheetwright
