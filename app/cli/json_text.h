#pragma once

#include <nlohmann/json.hpp>

namespace sheetwright::cli {

using Json = nlohmann::ordered_json;

inline std::string textOf(const Json& json) { return json.dump(2, ' ', false, Json::error_handler_t::replace); }

}  // namespace sheetwright::cli
