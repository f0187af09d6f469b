#include "tools/run/plan.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <set>

#include "absl/strings/ascii.h"
#include "tools/cli/files.h"
#include "tools/cli/numbers.h"

namespace dxilkit::cli {
namespace {

// Keeps the first cause of bad usage.
class PlanParser {
 public:
  absl::StatusOr<RunPlan> Parse(const RunFlags& flags) {
    ParseOptions(flags);
    ParseResources(flags);
    ParseResults(flags);
    if (!status_.ok()) return status_;
    return std::move(plan_);
  }

 private:
  void ParseOptions(const RunFlags& flags);
  void ParseResources(const RunFlags& flags);
  void ParseResults(const RunFlags& flags);
  RunPlan::TextureSource ParseTexture(const std::string& text);

  void Expect(bool holds, const std::string& cause) {
    if (!holds) status_.Update(absl::InvalidArgumentError(cause));
  }
  template <typename Value>
  Value Expect(const absl::StatusOr<Value>& value) {
    status_.Update(value.status());
    return value.value_or(Value());
  }

  uint64_t Number(std::string_view digits, uint64_t greatest) {
    const std::optional<uint64_t> number = ParseCount(digits);
    Expect(number && *number <= greatest, fmt::format("'{}' is not a number from 0 to {}", digits, greatest));
    return status_.ok() ? number.value_or(0) : 0;
  }

  // Those that are left out are 1.
  template <size_t kCount>
  std::array<uint32_t, kCount> Sizes(std::string_view text, std::string_view separators, uint64_t greatest,
                                     const char* usage) {
    std::array<uint32_t, kCount> sizes;
    sizes.fill(1);
    for (uint32_t& size : sizes) {
      const size_t end = text.find_first_of(separators);
      size = static_cast<uint32_t>(Number(text.substr(0, end), greatest));
      if (end == std::string_view::npos) return sizes;
      text.remove_prefix(end + 1);
    }
    Expect(false, usage);
    return sizes;
  }

  template <typename Value, typename Parser>
  void Add(std::vector<Named<Value>>& list, const std::vector<std::string>& texts, Parser parse) {
    for (const std::string& text : texts) {
      const size_t equals = text.find('=');
      Expect(equals != std::string::npos, fmt::format("'{}' lacks '=': write it like u0=VALUE", text));
      if (status_.ok()) list.push_back({text.substr(0, equals), parse(text.substr(equals + 1))});
    }
  }

  // What only a shader can tell is checked later.
  template <typename Value>
  void NoteBound(const std::vector<Named<Value>>& list) {
    for (const Named<Value>& item : list) {
      const std::optional<BufferSlot> slot = ShaderNames::ParseRegister(item.name);
      may_bind_more_ |= !slot;
      Expect(!slot || slot->letter != 's', fmt::format("{} is a sampler's register", item.name));
      Expect(!slot || bound_.insert(*slot).second, fmt::format("{} is bound twice", item.name));
    }
  }
  template <typename Value>
  void ExpectBound(const std::vector<Named<Value>>& list) {
    for (const Named<Value>& item : list) {
      const std::optional<BufferSlot> slot = ShaderNames::ParseRegister(item.name);
      Expect(!slot || may_bind_more_ || bound_.contains(*slot),
             fmt::format("{} has no buffer or texture; give it one with --in, --zero or --texture", item.name));
    }
  }

  absl::Status status_;
  RunPlan plan_;
  std::set<BufferSlot> bound_;
  bool may_bind_more_ = false;
};

void PlanParser::ParseOptions(const RunFlags& flags) {
  constexpr uint64_t kMaxGroups = 65535;
  RunOptions& options = plan_.options;
  options.entry = flags.entry;
  options.undefined_is_zero = flags.undefined_is_zero;
  options.keep_denormals = flags.keep_denormals;
  if (!flags.groups.empty())
    options.groups = Sizes<3>(flags.groups, ",", kMaxGroups, "--dispatch takes at most three numbers");
  if (!flags.size.empty())
    options.size = Sizes<2>(flags.size, "xX", Texture::kMaxSide, "--size takes a width and a height, as in 640x360");
  if (!flags.seed.empty()) options.seed = Number(flags.seed, UINT64_MAX);
  if (!flags.max_steps.empty()) options.max_steps = Number(flags.max_steps, UINT64_MAX);
  Expect(
      flags.wave_size == 0 || (std::has_single_bit(flags.wave_size) && flags.wave_size >= 4 && flags.wave_size <= 128),
      "--wave-size takes a power of two from 4 to 128");
  options.wave_size = static_cast<uint32_t>(flags.wave_size);
  std::vector<Named<StageInput>> inputs;
  Add(inputs, flags.stage_inputs, [&](const std::string& text) {
    const StageInput input{ParseNumbers(text, ',').value_or(std::vector<double>()),
                           absl::AsciiStrToLower(text) == "uv"};
    Expect(input.is_uv || (!input.values.empty() && input.values.size() <= 4),
           "--input takes one to four numbers, or uv");
    return input;
  });
  for (const auto& [semantic, input] : inputs)
    Expect(options.inputs.emplace(semantic, input).second, fmt::format("{} is given twice", semantic));
}

RunPlan::TextureSource PlanParser::ParseTexture(const std::string& text) {
  RunPlan::TextureSource source;
  const size_t at = text.find('@');
  const std::optional<std::vector<double>> color = ParseNumbers(std::string_view(text).substr(0, at), ',');
  Expect(!text.empty() && (!color || color->size() <= source.color.size()),
         "--texture takes a file, or a colour of up to four numbers");
  if (!color || !status_.ok()) return {.file = text};
  std::ranges::copy(*color, source.color.begin());
  if (at == std::string::npos) return source;
  const std::array<uint32_t, 4> sizes =
      Sizes<4>(text.substr(at + 1), "xX", Texture::kMaxSide, "a texture's size is at most WxHxDxSAMPLES");
  source.picture.texture = {.width = sizes[0], .height = sizes[1], .depth = sizes[2], .samples = sizes[3]};
  return source;
}

void PlanParser::ParseResources(const RunFlags& flags) {
  Add(plan_.buffers, flags.inputs, [&](const std::string& file) {
    Expect(!file.empty(), "--in takes a file");
    return RunPlan::BufferSource{file};
  });
  Add(plan_.buffers, flags.zeros, [&](const std::string& size) {
    return RunPlan::BufferSource{.zeros = static_cast<size_t>(Number(size, Limits().max_input_bytes))};
  });
  Add(plan_.counters, flags.counters,
      [&](const std::string& count) { return static_cast<uint32_t>(Number(count, UINT32_MAX)); });
  Add(plan_.textures, flags.textures, [&](const std::string& text) { return ParseTexture(text); });
  Add(plan_.samplers, flags.samplers, [&](const std::string& text) { return Expect(Sampler::Parse(text)); });
  Add(plan_.formats, flags.formats, [&](const std::string& name) { return Expect(FormatFacts::Named(name)); });
  Add(plan_.constants, flags.constants, [](const std::string& values) { return values; });
  for (const auto& [name, sampler] : plan_.samplers) {
    const std::optional<BufferSlot> slot = ShaderNames::ParseRegister(name);
    Expect(!slot || slot->letter == 's' || slot->letter == 'h', fmt::format("{} is no sampler's register", name));
  }
  NoteBound(plan_.buffers);
  NoteBound(plan_.textures);
  ExpectBound(plan_.counters);
  may_bind_more_ |= !flags.seed.empty() || !flags.constants.empty();
}

void PlanParser::ParseResults(const RunFlags& flags) {
  Add(plan_.outputs, flags.outputs, [](const std::string& file) { return file; });
  Add(plan_.prints, flags.prints, [&](const std::string& text) {
    const size_t colon = text.find(':');
    const std::optional<uint64_t> count = colon == std::string::npos ? UINT64_MAX : ParseCount(text.substr(colon + 1));
    Expect(text == kCounterWord || IsNumberType(text.substr(0, colon)),
           fmt::format("--print takes {}, or counter", kNumberTypeNames));
    Expect(count.has_value(), "--print takes a count after the colon, as in float:8");
    return RunPlan::Print{text.substr(0, colon), count.value_or(0)};
  });
  ExpectBound(plan_.outputs);
  ExpectBound(plan_.prints);
  plan_.other_file = flags.other;
  Expect(flags.other.empty() ? flags.rounds.empty() && flags.tolerance.empty()
                             : flags.outputs.empty() && flags.prints.empty(),
         flags.other.empty() ? "--rounds and --tolerance belong to --compare"
                             : "--compare does not go with --print or --out");
  if (!flags.rounds.empty()) plan_.compare.rounds = static_cast<uint32_t>(Number(flags.rounds, UINT32_MAX));
  const std::vector<double> tolerance =
      ParseNumbers(flags.tolerance.empty() ? "0" : flags.tolerance, ',').value_or(std::vector<double>());
  Expect(tolerance.size() == 1 && tolerance[0] >= 0, "--tolerance takes a number such as 1e-5");
  if (status_.ok()) plan_.compare.tolerance = tolerance[0];
}

absl::Status ReadInto(const std::string& file, uint64_t max_bytes, std::string& bytes) {
  if (file.empty()) return absl::OkStatus();
  absl::StatusOr<std::string> read = ReadFile(file, max_bytes);
  if (!read.ok()) return read.status();
  bytes = *std::move(read);
  return absl::OkStatus();
}

}  // namespace

void RunFlags::Declare(Command& command) {
  command.Option("--size", size, "WxH", "A pixel shader's target (default: 1x1; with --compare, 16x16)");
  command.Option("--input", stage_inputs, "SEMANTIC=X,Y,Z,W", "An input; with =uv, the pixel's centre from 0 to 1");
  command.Option("--dispatch", groups, "X,Y,Z", "Thread groups (default: 1,1,1)");
  command.Option("--in", inputs, "REG=FILE", "Bind a buffer with the file's bytes");
  command.Option("--zero", zeros, "REG=BYTES", "Bind a buffer of zeros");
  command.Option("--counter", counters, "REG=N", "Start a buffer's hidden counter at N (default: 0)");
  command.Option("--texture", textures, "REG=FILE", "Bind a PNG, HDR or DDS picture, or one colour: R,G,B,A[@WxH]");
  command.Option("--sampler", samplers, "REG=WORDS", "Bind a sampler, such as linear,clamp");
  command.Option("--format", formats, "REG=FORMAT", "The DXGI format of a texture, typed buffer or output");
  command.Option("--set", constants, "MEMBER=X,Y...", "Fill a constant buffer's member, or its bytes from b0+12 on");
  command.Option("--seed", seed, "N", "Make up whatever is not given");
  command.Option("--out", outputs, "REG=FILE", "Write an output or texture as .png, .hdr or .dds, or the bytes of any");
  command.Option("--print", prints, "REG=TYPE[:N]",
                 "Print one as uint, int, float, hex, half...; or a buffer's counter");
  command.Option("--compare", other, "FILE", "Run that shader on the same inputs too, and name the first difference");
  command.Option("--rounds", rounds, "N", "Sets of random inputs to compare on (default: 16)");
  command.Option("--tolerance", tolerance, "X",
                 "By how much floats may differ, relative to their size or 1 (default: 0)");
  command.Option("--wave-size", wave_size, "N", "Lanes in a wave (default: the shader's [WaveSize], else 32)");
  command.Option("--max-steps", max_steps, "N",
                 "Instructions that all threads may run (default: 2^30 for each group or wave of pixels)");
  command.Flag("--undefined-is-zero", undefined_is_zero,
               "Read undefined values as 0, where using one is otherwise an error");
  command.Flag("--keep-denormals", keep_denormals, "Flush float denormals only if the shader asks for it");
  command.Option("--entry", entry, "NAME", "Which shader of a library");
}

absl::StatusOr<RunPlan> RunPlan::Parse(const RunFlags& flags) { return PlanParser().Parse(flags); }

absl::Status RunPlan::ReadFiles() {
  absl::Status status = ReadInto(other_file, Limits().max_input_bytes, other_bytes);
  for (auto& [name, source] : buffers) status.Update(ReadInto(source.file, Limits().max_input_bytes, source.bytes));
  for (auto& [name, source] : textures) {
    std::string bytes;
    status.Update(ReadInto(source.file, Limits().max_input_bytes, bytes));
    if (!status.ok() || source.file.empty()) continue;
    absl::StatusOr<Picture> picture = ReadPicture(bytes);
    if (!picture.ok()) return FileError(source.file, std::string(picture.status().message()));
    source.picture = *std::move(picture);
  }
  return status;
}

}  // namespace dxilkit::cli
