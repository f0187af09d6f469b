#include <fmt/format.h>

#include <bit>

#include "dxilkit/compute.h"
#include "tools/cli/files.h"
#include "tools/cli/numbers.h"
#include "tools/cli/task_runner.h"
#include "tools/cli/tool.h"

namespace dxilkit::cli {
namespace {

constexpr std::string_view kCounter = "counter";

struct Flags {
  std::string groups = "1,1,1";
  uint64_t wave_size = 0;
  std::vector<std::string> inputs, zeros, counters, outputs, prints;
};

// REGISTER=VALUE.
struct Setting {
  std::string name;
  BufferSlot slot;
  std::string value;
};

// Its members fail with the cause of bad usage, but for ReadInputs.
class Plan {
 public:
  absl::Status Parse(const Flags& flags) {
    ParseGroups(flags.groups);
    Expect(flags.wave_size == 0 ||
               (std::has_single_bit(flags.wave_size) && flags.wave_size >= 4 && flags.wave_size <= 128),
           "--wave-size takes a power of two from 4 to 128");
    dispatch.wave_size = static_cast<uint32_t>(flags.wave_size);
    inputs_ = ParseSettings(flags.inputs);
    for (const Setting& input : inputs_) Bind(input, 0);
    for (const Setting& zero : ParseSettings(flags.zeros)) Bind(zero, Number(zero.value, Limits().max_input_bytes));
    for (const Setting& counter : ParseBound(flags.counters))
      buffers_[counter.slot].counter = Number(counter.value, UINT32_MAX);
    outputs_ = ParseBound(flags.outputs);
    prints_ = ParseBound(flags.prints);
    for (const Setting& print : prints_) {
      Expect(print.value == kCounter || IsNumberType(TypeOf(print)),
             fmt::format("--print takes {}, or counter", kNumberTypeNames));
      Expect(CountOf(print).has_value(), "--print takes a count after the colon, as in float:8");
    }
    return status_;
  }

  absl::Status ReadInputs() {
    for (const Setting& input : inputs_) {
      absl::StatusOr<std::string> bytes = ReadFile(input.value, Limits().max_input_bytes);
      if (!bytes.ok()) return bytes.status();
      buffers_[input.slot].bytes = *std::move(bytes);
    }
    return absl::OkStatus();
  }

  absl::Status Run(Task& task) const {
    const absl::StatusOr<Shader> shader = Shader::Load(task.bytes, task.load);
    if (!shader.ok()) return shader.status();
    Buffers buffers = buffers_;
    if (absl::Status status = Dispatch(*shader, dispatch, buffers); !status.ok()) return status;
    for (const Setting& output : outputs_) task.side_files.push_back({output.value, buffers[output.slot].bytes});
    for (const Setting& print : prints_) {
      const Buffer& buffer = buffers[print.slot];
      if (task.is_one_of_many) task.output += task.load.file_name + ": ";
      task.output += print.value == kCounter ? fmt::format("{} counter: {}\n", print.name, buffer.counter)
                                             : fmt::format("{}:{}\n", print.name,
                                                           FormatNumbers(buffer.bytes, TypeOf(print), *CountOf(print)));
    }
    return absl::OkStatus();
  }

  DispatchOptions dispatch;

 private:
  // Of TYPE or TYPE:COUNT.
  static std::string_view TypeOf(const Setting& print) {
    return std::string_view(print.value).substr(0, print.value.find(':'));
  }
  static std::optional<uint64_t> CountOf(const Setting& print) {
    const size_t colon = print.value.find(':');
    return colon == std::string::npos ? UINT64_MAX : ParseCount(print.value.substr(colon + 1));
  }

  void Expect(bool holds, const std::string& cause) {
    if (!holds) status_.Update(absl::InvalidArgumentError(cause));
  }

  uint32_t Number(std::string_view digits, uint64_t greatest) {
    const std::optional<uint64_t> number = ParseCount(digits);
    Expect(number && *number <= greatest, fmt::format("'{}' is not a number from 0 to {}", digits, greatest));
    return status_.ok() ? static_cast<uint32_t>(*number) : 0;
  }

  void ParseGroups(std::string_view text) {
    constexpr uint64_t kMaxGroups = 65535;
    for (uint32_t& count : dispatch.groups) {
      const size_t comma = text.find(',');
      count = Number(text.substr(0, comma), kMaxGroups);
      if (comma == std::string_view::npos) return;
      text.remove_prefix(comma + 1);
    }
    Expect(false, "--dispatch takes at most three numbers");
  }

  std::vector<Setting> ParseSettings(const std::vector<std::string>& texts) {
    std::vector<Setting> settings;
    for (const std::string& text : texts) {
      const size_t equals = text.find('=');
      Expect(equals != std::string::npos, fmt::format("'{}' lacks '=': write it like u0=VALUE", text));
      const absl::StatusOr<BufferSlot> slot = BufferSlot::Parse(text.substr(0, equals));
      status_.Update(slot.status());
      if (status_.ok()) settings.push_back({text.substr(0, equals), *slot, text.substr(equals + 1)});
    }
    return settings;
  }

  std::vector<Setting> ParseBound(const std::vector<std::string>& texts) {
    std::vector<Setting> settings = ParseSettings(texts);
    for (const Setting& setting : settings) {
      Expect(buffers_.contains(setting.slot),
             fmt::format("{} has no buffer; give it one with --in or --zero", setting.name));
    }
    return settings;
  }

  void Bind(const Setting& setting, size_t size) {
    Expect(buffers_.emplace(setting.slot, Buffer{std::string(size, '\0')}).second,
           fmt::format("{} is bound twice", setting.name));
  }

  absl::Status status_;
  Buffers buffers_;
  std::vector<Setting> inputs_, outputs_, prints_;
};

int Main(int argc, char** argv) {
  CommandLine command_line(
      "dxil-run",
      "Runs a compute shader on the CPU. Buffers are raw bytes, and a register is written like "
      "t0, u1,space2, b0 or heap7.",
      "  dxil-run shader.dxil --dispatch 4,1,1 --in t0=input.bin --in u0=start.bin --out u0=result.bin\n"
      "  dxil-run shader.dxil --zero u0=256 --print u0=float:8\n");
  CommonOptions options;
  Flags flags;
  Plan plan;
  options.Declare(command_line);
  command_line.Option("--dispatch", flags.groups, "X,Y,Z", "Thread groups (default: 1,1,1)");
  command_line.Option("--in", flags.inputs, "REG=FILE", "Bind a buffer with the file's bytes");
  command_line.Option("--zero", flags.zeros, "REG=BYTES", "Bind a buffer of zeros");
  command_line.Option("--counter", flags.counters, "REG=N", "Start a buffer's hidden counter at N (default: 0)");
  command_line.Option("--out", flags.outputs, "REG=FILE", "Write a buffer afterwards");
  command_line.Option("--print", flags.prints, "REG=TYPE[:N]",
                      "Print a buffer as uint, int, float, hex, half...; or its counter");
  command_line.Option("--wave-size", flags.wave_size, "N",
                      "Lanes in a wave (default: the shader's [WaveSize], else 32)");
  command_line.Option("--max-steps", plan.dispatch.max_steps, "N",
                      "Instructions that all threads may run (default: 2^30)");
  command_line.Flag("--undefined-is-zero", plan.dispatch.undefined_is_zero,
                    "Read undefined values as 0, where using one is otherwise an error");
  command_line.Option("--entry", plan.dispatch.entry, "NAME", "Which compute shader of a library");
  if (const std::optional<int> status = command_line.Parse(argc, argv)) return *status;
  if (const absl::Status status = plan.Parse(flags); !status.ok())
    return command_line.BadUsage(std::string(status.message()));
  if (const absl::Status status = plan.ReadInputs(); !status.ok()) {
    Report(FailedOutcome(status));
    return kBadInput;
  }
  const OutputKind kind = flags.outputs.empty() ? OutputKind::kReport : OutputKind::kText;
  return RunTool(command_line, options, {kind, ".txt", [&](Task& task) { return plan.Run(task); }});
}

}  // namespace
}  // namespace dxilkit::cli

int main(int argc, char** argv) { return dxilkit::cli::Main(argc, argv); }
