// Changes a JSON input value by value, since few changes to its bytes would get past the parser.

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <map>
#include <nlohmann/json.hpp>
#include <random>

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace {

using Json = nlohmann::ordered_json;

struct Spot {
    std::string key;
    Json* value;
};

void gather(const std::string& key, Json& value, std::vector<Spot>& spots) {
    spots.push_back({key, &value});
    if (!value.is_structured()) return;
    for (const auto& member : value.items())
        gather(value.is_array() ? key + "[]" : member.key(), member.value(), spots);
}

/// The short values of our own packs and sheets, by the key that they stand under.
std::map<std::string, std::vector<Json>> gatherDonors() {
    constexpr std::size_t longest = 300;
    std::map<std::string, std::vector<Json>> donors;
    for (const char* folder : {SOURCE_DIR "/rules", SOURCE_DIR "/resources", SOURCE_DIR "/tests/fixtures",
                               SOURCE_DIR "/tests/fuzz/imports"}) {
        for (const auto& file : std::filesystem::recursive_directory_iterator(folder)) {
            if (file.path().extension() != ".json") continue;
            Json json = Json::parse(std::ifstream(file.path()), nullptr, true, true);
            std::vector<Spot> spots;
            gather("", json, spots);
            for (const Spot& spot : spots) {
                if (spot.value->dump().size() <= longest) donors[spot.key].push_back(*spot.value);
            }
        }
    }
    return donors;
}

void mutate(Json& json, std::minstd_rand& random) {
    static const auto donors = gatherDonors();
    static const Json extremes =
        Json::parse(R"([0, 1, -1, 2, 20, 21, 100, 10000, 1000000, 1000000000, -1000000000, "100d100", "", []])");
    const auto among = [&](auto& values) -> auto& {
        return *std::next(values.begin(), static_cast<std::ptrdiff_t>(random() % values.size()));
    };
    std::vector<Spot> spots;
    gather("", json, spots);
    const Spot& spot = among(spots);
    Json& value = *spot.value;
    const bool grows = random() % 2 == 0;
    if (grows && value.is_object()) {
        const auto& [key, values] = among(donors);
        value[key] = among(values);
    } else if (grows && value.is_array()) {
        const auto items = donors.find(spot.key + "[]");
        if (items != donors.end() && (value.empty() || random() % 2 == 0)) {
            value.push_back(among(items->second));
        } else if (!value.empty()) {
            value.push_back(Json(among(value)));
        }
    } else if (grows) {
        value = among(extremes);
    } else {
        value = Json(donors.contains(spot.key) && random() % 4 != 0 ? among(donors.at(spot.key)) : *among(spots).value);
    }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most, unsigned seed) {
    std::minstd_rand random(seed);
    Json json = Json::parse(data, data + size, nullptr, false);
    if (!json.is_structured() || random() % 4 == 0) return LLVMFuzzerMutate(data, size, most);
    mutate(json, random);
    const std::string text = json.dump();
    if (text.size() > most) return LLVMFuzzerMutate(data, size, most);
    std::ranges::copy(text, data);
    return text.size();
}
