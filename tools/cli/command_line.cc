#include "tools/cli/command_line.h"

#include <fmt/format.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <sstream>

#include "dxilkit/shader.h"
#include "tools/cli/columns.h"
#include "tools/cli/files.h"
#include "tools/cli/numbers.h"

namespace dxilkit::cli {
namespace {

// CLI11's own layout differs between its versions, and the newer ones run the examples together.
std::string HelpOf(const CLI::App* app, const std::string& name, CLI::AppFormatMode /*mode*/) {
  std::string usage = name;
  NamedTexts commands;
  NamedTexts positionals;
  NamedTexts options;
  for (const CLI::App* command : app->get_subcommands({}))
    commands.emplace_back(command->get_name(), command->get_description());
  usage += commands.empty() ? " [OPTIONS]" : " COMMAND [OPTIONS]";
  for (const CLI::Option* option : app->get_options()) {
    if (option->get_positional()) {
      usage += fmt::format(" {}{}", option->get_name(), option->get_items_expected_max() > 1 ? "..." : "");
      positionals.emplace_back(option->get_name(), option->get_description());
    } else {
      const std::string placeholder = option->get_items_expected_max() != 0 ? ' ' + option->get_type_name() : "";
      const std::string letter = option->get_snames().empty() ? "" : '-' + option->get_snames()[0];
      const std::string word = option->get_lnames().empty() ? "" : "--" + option->get_lnames()[0];
      options.emplace_back(
          fmt::format("{}{}{}{}", letter, letter.empty() || word.empty() ? "" : ",", word, placeholder),
          option->get_description());
    }
  }
  const auto section = [](std::string_view title, const NamedTexts& rows) {
    return rows.empty() ? "" : fmt::format("{}:\n{}\n", title, InFoldedColumns(rows));
  };
  return fmt::format("{}\nUsage: {}\n\n{}{}{}{}", Folded(app->get_description()), usage, section("Commands", commands),
                     section("Arguments", positionals), section("Options", options), app->get_footer());
}

std::string FooterOf(const char* examples, const char* statuses = nullptr) {
  return fmt::format("Examples:\n{}\nExit status: {}.\n", examples,
                     statuses != nullptr ? statuses : "0 on success, 1 for bad input, 2 for bad usage");
}

}  // namespace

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

Command Command::Subcommand(const char* name, const char* help, const char* examples) {
  app_->require_subcommand(1);
  return Command(app_->add_subcommand(name, help)->footer(FooterOf(examples)));
}

bool Command::was_chosen() const { return app_->parsed(); }

CommandLine::CommandLine(const char* name, const char* summary, const char* examples, const char* statuses)
    : Command(nullptr), root_(std::make_unique<CLI::App>(summary, name)) {
  app_ = root_.get();
  app_->allow_windows_style_options(false);
  app_->set_version_flag("--version", fmt::format("{} (dxilkit) {}", name, LibraryVersion()));
  app_->footer(FooterOf(examples, statuses));
  app_->formatter_fn(HelpOf);
}

CommandLine::~CommandLine() = default;

std::optional<int> CommandLine::Parse(int argc, char** argv) {
  std::vector<std::string> arguments = StartProcess(argc, argv);
  std::reverse(arguments.begin(), arguments.end());
  try {
    app_->parse(arguments);
  } catch (const CLI::Success& request) {
    std::ostringstream text;
    const int status = app_->exit(request, text);
    Print(stdout, text.str());
    return status;
  } catch (const CLI::ParseError& error) {
    return BadUsage(error.what());
  }
  return std::nullopt;
}

int CommandLine::BadUsage(std::string_view cause) const {
  Print(stderr, fmt::format("{0}: error: {1}\nTry '{0} --help'.\n", app_->get_name(), EscapeControls(cause, "")));
  return kBadUsage;
}

}  // namespace dxilkit::cli
