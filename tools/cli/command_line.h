// Declaring and parsing options. It wraps CLI11, so that only one file pays for compiling that.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace CLI {
class App;
}  // namespace CLI

namespace dxilkit::cli {

inline constexpr int kSuccess = 0;
inline constexpr int kBadInput = 1;
inline constexpr int kBadUsage = 2;

// `names` are CLI11's: "-o,--output", or a bare word for positional arguments. The variables must outlive parsing.
class Command {
 public:
  void Flag(const char* names, bool& value, const char* help);
  void Option(const char* names, std::string& value, const char* placeholder, const char* help);
  void Option(const char* names, uint64_t& value, const char* placeholder, const char* help);
  // May be repeated, with one value each time; a positional one takes all that are left.
  void Option(const char* names, std::vector<std::string>& values, const char* placeholder, const char* help);
  // These name options that have been declared.
  void Require(const char* name);
  void AtMostOneOf(const std::vector<const char*>& names);

  // A command with subcommands needs exactly one.
  Command Subcommand(const char* name, const char* help, const char* examples);
  bool was_chosen() const;

 protected:
  explicit Command(CLI::App* app) : app_(app) {}
  CLI::App* app_;
};

class CommandLine : public Command {
 public:
  CommandLine(const char* name, const char* summary, const char* examples, const char* statuses = nullptr);
  ~CommandLine();

  // The exit status if the program should end now: after --help, --version or bad usage.
  std::optional<int> Parse(int argc, char** argv);
  // Prints the cause and returns kBadUsage.
  int BadUsage(std::string_view cause) const;

 private:
  std::unique_ptr<CLI::App> root_;
};

}  // namespace dxilkit::cli
