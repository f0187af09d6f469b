#include "tools/cli/command_line.h"

#include <fmt/core.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "dxilkit/shader.h"
#include "tools/cli/files.h"
#include "tools/cli/numbers.h"
#include "tools/cli/platform.h"

namespace dxilkit::cli {

void Command::Flag(const char* names, bool& value, const char* help) { app_->add_flag(names, value, help); }

void Command::Option(const char* names, std::string& value, const char* placeholder, const char* help) {
  app_->add_option(names, value, help)->type_name(placeholder);
}

void Command::Option(const char* names, uint64_t& value, const char* placeholder, const char* help) {
  // CLI11's own conversion takes "-1" for a huge number and "010" for eight.
  const auto convert = [&value](const CLI::results_t& results) {
    const std::optional<uint64_t> number = ParseCount(results.front());
    value = number.value_or(0);
    return number.has_value();
  };
  app_->add_option(names, CLI::callback_t(convert), help)->type_name(placeholder);
}

void Command::Option(const char* names, std::vector<std::string>& values, const char* placeholder, const char* help) {
  CLI::Option* const option = app_->add_option(names, values, help)->type_name(placeholder);
  if (!option->get_positional()) option->allow_extra_args(false);
}

void Command::Require(const char* name) { app_->get_option(name)->required(); }

void Command::AtMostOneOf(const std::vector<const char*>& names) {
  for (size_t first = 0; first < names.size(); ++first) {
    for (size_t second = first + 1; second < names.size(); ++second)
      app_->get_option(names[first])->excludes(app_->get_option(names[second]));
  }
}

Command Command::Subcommand(const char* name, const char* help) {
  app_->require_subcommand(1);
  return Command(app_->add_subcommand(name, help));
}

bool Command::was_chosen() const { return app_->parsed(); }

CommandLine::CommandLine(const char* name, const char* summary, const char* examples)
    : Command(nullptr), root_(std::make_unique<CLI::App>(summary, name)) {
  app_ = root_.get();
  app_->allow_windows_style_options(false);
  app_->set_version_flag("--version", fmt::format("{} (dxilkit) {}", name, LibraryVersion()));
  app_->footer(fmt::format("Examples:\n{}\nExit status: 0 on success, 1 for bad input, 2 for bad usage.", examples));
}

CommandLine::~CommandLine() = default;

std::optional<int> CommandLine::Parse(int argc, char** argv) {
  std::vector<std::string> arguments = StartProcess(argc, argv);
  std::reverse(arguments.begin(), arguments.end());
  try {
    app_->parse(arguments);
  } catch (const CLI::Success& request) {
    return app_->exit(request);
  } catch (const CLI::ParseError& error) {
    return BadUsage(error.what());
  }
  return std::nullopt;
}

int CommandLine::BadUsage(std::string_view cause) const {
  Print(stderr, fmt::format("{0}: error: {1}\nTry '{0} --help'.\n", app_->get_name(), cause));
  return kBadUsage;
}

}  // namespace dxilkit::cli
