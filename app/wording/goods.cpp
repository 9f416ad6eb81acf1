#include "wording/goods.h"

#include "sheetwright/gear/places.h"
#include "wording/wording.h"

namespace sheetwright {

QString countedName(const QString& name, int quantity) {
    return quantity == 1 ? name : name + QString(" ×%1").arg(quantity);
}

QString listedContents(const Entry& item) {
    QStringList parts;
    for (const auto& [name, quantity] : contentsOf(item)) parts << countedName(qs(name), quantity);
    return parts.join(", ");
}

}  // namespace sheetwright
