#include "packs/vocabulary_outline.h"

#include <algorithm>

namespace sheetwright::vocabulary {
namespace {

bool isListed(const std::vector<const Shape*>& shapes, const Shape* shape) {
    return std::ranges::find(shapes, shape) != shapes.end();
}

void collectBases(const Shape& shape, std::vector<const Shape*>& found) {
    if (shape.base == nullptr || isListed(found, shape.base)) return;
    collectBases(*shape.base, found);
    found.push_back(shape.base);
}

void collectNested(const Shape& shape, std::vector<const Shape*>& found) {
    for (const Field* field : allFields(shape)) {
        if (field->shape == nullptr || isListed(found, field->shape)) continue;
        collectBases(*field->shape, found);
        found.push_back(field->shape);
        collectNested(*field->shape, found);
    }
}

}  // namespace

std::vector<const Shape*> basesOf(std::span<const Shape> shapes) {
    std::vector<const Shape*> found;
    for (const Shape& shape : shapes) collectBases(shape, found);
    return found;
}

std::vector<const Shape*> nestedShapes() {
    std::vector<const Shape*> found;
    for (const std::span<const Shape> shapes : {entryShapes(), effectShapes(), conditionShapes()}) {
        for (const Shape& shape : shapes) collectNested(shape, found);
    }
    return found;
}

std::string slugOf(std::string_view name) {
    std::string slug(name);
    std::ranges::replace(slug, ' ', '-');
    return slug;
}

}  // namespace sheetwright::vocabulary
