// Runs the fuzz targets without libFuzzer, from a fixed seed, and makes libFuzzer's seeds.
#include <algorithm>
#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <set>
#include <span>
#include <sstream>
#include <string>
#include <thread>
#include <vector>

#include "absl/strings/numbers.h"
#include "tests/fuzz/properties.h"
#include "tests/fuzz/targets.h"

namespace dxilkit::fuzz {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;
using Arguments = std::span<const std::string>;

constexpr std::string_view kUsage = R"(usage: fuzz_driver COMMAND ... PATH...     where a PATH is a file or a folder
  seed FOLDER PATH...           writes each target's seeds to FOLDER/TARGET
  run TARGET PATH...            runs a target on files as they are, to look into a finding
  mutate TARGET COUNT PATH...   runs a target on its seeds, and on COUNT mutations of them
  corrupt COUNT PATH...         takes COUNT copies with one to four bytes damaged through every tool's code
  truncate STEP PATH...         does the same with each file cut off at every STEP-th byte
A case that crashes, breaks a property or takes over 5 s (FUZZ_SECONDS; 0 for no limit) is saved as fuzz-finding.
FUZZ_SEED picks other mutations.
)";
constexpr size_t kMaxSeedBytes = 48 << 10;
constexpr size_t kDefaultSeconds = 5;

std::mt19937_64 RandomForCase(size_t number) {
  const char* setting = std::getenv("FUZZ_SEED");
  uint64_t seed = 0;
  return std::mt19937_64(setting != nullptr && absl::SimpleAtoi(setting, &seed) ? seed << 32 | number : number);
}

// For the signal handler and the watchdog.
std::atomic<const std::string*> current_input;
std::atomic<Clock::rep> case_start;

void SaveFinding(int signal) {
  std::signal(signal, SIG_DFL);
  if (const std::string* input = current_input.exchange(nullptr)) {
    std::ofstream("fuzz-finding", std::ios::binary) << *input;
    std::cerr << "the input is saved as fuzz-finding\n";
  }
  std::raise(signal);
}

void Watch(Clock::duration limit) {
  for (;; std::this_thread::sleep_for(std::chrono::milliseconds(200))) {
    if (current_input == nullptr || Clock::now().time_since_epoch().count() - case_start <= limit.count()) continue;
    std::cerr << "a case takes too long\n";
    std::abort();
  }
}

class Tally {
 public:
  void Run(decltype(Target::run) run, const std::string& input, const Limits& limits) {
    const Clock::time_point start = Clock::now();
    case_start = start.time_since_epoch().count();
    current_input = &input;
    accepted_ += run(input, limits) ? 1 : 0;
    current_input = nullptr;
    slowest_ = std::max(slowest_, Clock::now() - start);
    ++cases_;
  }

  // With no case, nothing was checked.
  int Report() const {
    std::cout << cases_ << " cases, " << accepted_ << " accepted, the slowest in "
              << std::chrono::duration_cast<std::chrono::milliseconds>(slowest_).count() << " ms\n";
    return cases_ > 0 ? 0 : 1;
  }

 private:
  size_t cases_ = 0;
  size_t accepted_ = 0;
  Clock::duration slowest_{};
};

std::vector<std::string> ReadFiles(Arguments paths) {
  std::set<fs::path> names;
  for (const fs::path path : paths) {
    if (!fs::is_directory(path)) {
      names.insert(fs::canonical(path));
      continue;
    }
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path)) {
      if (entry.is_regular_file()) names.insert(entry.path());
    }
  }
  std::vector<std::string> files;
  for (const fs::path& name : names) {
    std::ostringstream contents;
    contents << std::ifstream(name, std::ios::binary).rdbuf();
    files.push_back(contents.str());
  }
  return files;
}

std::vector<std::string> SeedsOf(const Target& target, const std::vector<std::string>& files) {
  std::set<std::string> seeds;
  for (const std::string& file : files) {
    for (std::string& seed : file.size() <= kMaxSeedBytes ? target.seeds_from(file) : std::vector<std::string>()) {
      if (seed.size() <= kMaxSeedBytes) seeds.insert(std::move(seed));
    }
  }
  return {seeds.begin(), seeds.end()};
}

int WriteSeeds(const fs::path& folder, const std::vector<std::string>& files) {
  for (const Target& target : AllTargets()) {
    fs::create_directories(folder / target.name);
    size_t count = 0;
    for (const std::string& seed : SeedsOf(target, files)) {
      std::ofstream(folder / target.name / ("seed-" + std::to_string(count++)), std::ios::binary) << seed;
    }
    std::cout << target.name << ": " << count << " seeds\n";
  }
  return 0;
}

int RunOn(const Target& target, const std::vector<std::string>& inputs, size_t mutations) {
  Tally tally;
  for (const std::string& input : inputs) tally.Run(target.run, input, kFuzzLimits);
  for (size_t i = 0; i < mutations && !inputs.empty(); ++i) {
    Mutator mutator{RandomForCase(i)};
    std::string input = inputs[i % inputs.size()];
    do {
      target.mutate(input, mutator);
    } while (mutator.OneIn(3));
    tally.Run(target.run, input, kFuzzLimits);
  }
  return tally.Report();
}

int Corrupt(const std::vector<std::string>& files, size_t count) {
  Tally tally;
  for (size_t i = 0; i < count && !files.empty(); ++i) {
    std::string input = files[i % files.size()];
    Mutator{RandomForCase(i)}.Damage(input);
    tally.Run(CheckTools, input, {});
  }
  return tally.Report();
}

int Truncate(const std::vector<std::string>& files, size_t step) {
  Tally tally;
  for (const std::string& file : files) {
    for (size_t size = 0; size < file.size(); size += step) tally.Run(CheckTools, file.substr(0, size), {});
  }
  return tally.Report();
}

int Main(Arguments arguments) {
  if (arguments.size() >= 3) {
    const std::string& command = arguments[0];
    const Target* target = FindTarget(arguments[1]);
    size_t count = 0;
    const bool has_count = absl::SimpleAtoi(arguments[target != nullptr ? 2 : 1], &count);
    const auto files_from = [arguments](size_t first) { return ReadFiles(arguments.subspan(first)); };
    if (command == "seed") return WriteSeeds(arguments[1], files_from(2));
    if (command == "run" && target != nullptr) return RunOn(*target, files_from(2), 0);
    if (command == "mutate" && target != nullptr && has_count)
      return RunOn(*target, SeedsOf(*target, files_from(3)), count);
    if (command == "corrupt" && has_count) return Corrupt(files_from(2), count);
    if (command == "truncate" && count > 0) return Truncate(files_from(2), count);
  }
  std::cerr << kUsage;
  return 2;
}

}  // namespace
}  // namespace dxilkit::fuzz

int main(int argc, char** argv) {
  namespace fuzz = dxilkit::fuzz;
  std::signal(SIGABRT, fuzz::SaveFinding);
  std::signal(SIGSEGV, fuzz::SaveFinding);
  std::signal(SIGFPE, fuzz::SaveFinding);
  const char* setting = std::getenv("FUZZ_SECONDS");
  size_t seconds = fuzz::kDefaultSeconds;
  if (setting != nullptr && !absl::SimpleAtoi(setting, &seconds)) return fuzz::Main({});
  if (seconds > 0) std::thread(fuzz::Watch, std::chrono::seconds(seconds)).detach();
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  return fuzz::Main(arguments);
}
