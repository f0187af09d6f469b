#include "tools/run/job.h"

#include <fmt/format.h>

#include <chrono>
#include <map>
#include <optional>

#include "tools/cli/files.h"
#include "tools/cli/numbers.h"
#include "tools/cli/progress.h"
#include "tools/cli/threads.h"

namespace dxilkit::cli {
namespace {

// Keeps the first failure, after which its steps do nothing that matters.
class Job {
 public:
  Job(const RunPlan& plan, Task& task, const Shader& shader)
      : plan_(plan), task_(task), shader_(shader), options_(plan.options) {}
  absl::Status Perform(uint64_t jobs);

 private:
  // A buffer, or else a texture or output.
  struct Result {
    const Buffer* buffer = nullptr;
    const Texture* texture = nullptr;
  };

  template <typename Value>
  Value Take(absl::StatusOr<Value> value) {
    status_.Update(value.status());
    return value.ok() ? *std::move(value) : Value();
  }
  void Fail(std::string_view name, std::string_view cause) {
    status_.Update(FileError(task_.load.file_name, fmt::format("{}: {}", name, cause)));
  }
  template <typename Value>
  Value Take(std::string_view name, absl::StatusOr<Value> value) {
    if (!value.ok()) Fail(name, std::string(value.status().message()));
    return value.ok() ? *std::move(value) : Value();
  }

  // Read only if they are needed. Null after a failure.
  const ShaderNames* Names();
  absl::StatusOr<BufferSlot> SlotOf(const std::string& name);
  void WarnIfUndeclared(const std::string& name, const BufferSlot& slot);
  void Bind();
  Texture TextureOf(const Named<RunPlan::TextureSource>& source, const BufferSlot& slot, const FormatFacts* format);
  void Compare();
  void Run();
  Result Find(const std::string& name);
  void Write(const Named<std::string>& output);
  void Print(const Named<RunPlan::Print>& print);

  const RunPlan& plan_;
  Task& task_;
  const Shader& shader_;
  RunOptions options_;
  absl::Status status_;
  std::optional<ShaderNames> names_;
  BoundResources resources_;
  std::vector<const Named<FormatFacts>*> output_formats_;
  StageOutputs outputs_;
};

const ShaderNames* Job::Names() {
  if (!names_ && status_.ok()) {
    absl::StatusOr<ShaderNames> names = ShaderNames::Of(shader_);
    status_.Update(names.status());
    if (names.ok()) names_ = *std::move(names);
  }
  return names_ ? &*names_ : nullptr;
}

absl::StatusOr<BufferSlot> Job::SlotOf(const std::string& name) {
  if (const std::optional<BufferSlot> slot = ShaderNames::ParseRegister(name)) return *slot;
  const ShaderNames* names = Names();
  return names != nullptr ? names->SlotOf(name) : status_;
}

// In a comparison it may be meant for the other shader.
void Job::WarnIfUndeclared(const std::string& name, const BufferSlot& slot) {
  if (const ShaderNames* names = Names(); status_.ok() && plan_.other_file.empty() && !names->Declares(slot))
    task_.Note(fmt::format("{} is given, but the shader has nothing there", name), Severity::kWarning);
}

Texture Job::TextureOf(const Named<RunPlan::TextureSource>& source, const BufferSlot& slot, const FormatFacts* format) {
  const Picture& picture = source.value.picture;
  if (!source.value.file.empty()) {
    if (format == nullptr && picture.is_typeless)
      Fail(source.name, "its picture is typeless; name a format with --format");
    return format != nullptr ? Take(source.name, picture.As(*format)) : picture.texture;
  }
  Texture texture = picture.texture;
  if (const ShaderNames* names = Names()) texture.format = format != nullptr ? format->format : names->FormatOf(slot);
  if (const absl::Status status = texture.Fill(source.value.color); !status.ok())
    Fail(source.name, std::string(status.message()));
  return texture;
}

void Job::Bind() {
  std::map<BufferSlot, const Named<FormatFacts>*> formats;
  for (const Named<FormatFacts>& format : plan_.formats) {
    if (const absl::StatusOr<BufferSlot> slot = SlotOf(format.name); slot.ok()) {
      formats[*slot] = &format;
    } else {
      output_formats_.push_back(&format);
    }
  }
  const auto add = [&](auto& map, const std::string& name, const BufferSlot& slot, auto resource) {
    if (!map.emplace(slot, std::move(resource)).second) Fail(name, "it is bound twice");
  };
  for (const auto& [name, source] : plan_.buffers)
    add(resources_.buffers, name, Take(SlotOf(name)),
        Buffer{source.file.empty() ? std::string(source.zeros, '\0') : source.bytes});
  for (const Named<RunPlan::TextureSource>& source : plan_.textures) {
    const BufferSlot slot = Take(SlotOf(source.name));
    WarnIfUndeclared(source.name, slot);
    const auto format = formats.extract(slot);
    add(resources_.textures, source.name, slot, TextureOf(source, slot, format ? &format.mapped()->value : nullptr));
  }
  for (const auto& [name, sampler] : plan_.samplers) {
    const BufferSlot slot = Take(SlotOf(name));
    WarnIfUndeclared(name, slot);
    add(resources_.samplers, name, slot, sampler);
  }
  for (const auto& [slot, format] : formats) {
    if (!resources_.buffers.contains(slot)) Fail(format->name, "it has a format, but no buffer or texture");
    resources_.buffer_formats[slot] = format->value.format;
  }
  for (const auto& [name, count] : plan_.counters) {
    const auto buffer = resources_.buffers.find(Take(SlotOf(name)));
    if (buffer == resources_.buffers.end()) return Fail(name, "it has a counter, but no buffer");
    buffer->second.counter = count;
  }
  for (const auto& [member, values] : plan_.constants) {
    const ShaderNames* names = Names();
    const std::vector<ConstantSetting> settings =
        names != nullptr ? Take(names->Set(member, values)) : std::vector<ConstantSetting>();
    if (!settings.empty()) WarnIfUndeclared(member, settings[0].slot);
    options_.constants.insert(options_.constants.end(), settings.begin(), settings.end());
  }
}

void Job::Compare() {
  if (!output_formats_.empty())
    return Fail(output_formats_[0]->name, "no resource has this name, and outputs are compared as they are");
  LoadOptions load = task_.load;
  load.file_name = EscapeControls(plan_.other_file, "");
  load.on_note = [&](Severity severity, std::string_view text) {
    task_.Note(fmt::format("in {}: {}", load.file_name, text), severity);
  };
  const absl::StatusOr<Shader> other = Shader::Load(plan_.other_bytes, load);
  if (!other.ok()) return status_.Update(other.status());
  const Comparison comparison = Take(CompareShaders(shader_, *other, options_, resources_, plan_.compare));
  if (!status_.ok()) return;
  if (comparison.skipped_rounds != 0) {
    task_.Note(
        fmt::format("{} of {} rounds stopped at a fault of this shader; the first: {}", comparison.skipped_rounds,
                    comparison.skipped_rounds + comparison.rounds, std::string(comparison.skipped_for.message())),
        Severity::kWarning);
  }
  task_.has_failed = !comparison.difference.empty();
  task_.output = fmt::format(
      "{} and {} {}\n", task_.load.file_name, load.file_name,
      task_.has_failed
          ? fmt::format("differ with --seed {}: {}", comparison.seed, EscapeControls(comparison.difference, ""))
          : fmt::format("agree in {} round{}", comparison.rounds, comparison.rounds == 1 ? "" : "s"));
}

Job::Result Job::Find(const std::string& name) {
  const bool is_register = ShaderNames::ParseRegister(name).has_value();
  if (const Texture* output = is_register ? nullptr : outputs_.Find(name)) return {.texture = output};
  const absl::StatusOr<BufferSlot> slot = SlotOf(name);
  if (!slot.ok() && !outputs_.list.empty()) {
    std::string known;
    for (const StageOutput& output : outputs_.list) known += (known.empty() ? "" : ", ") + output.semantic;
    Fail(name, "no resource or output has this name; the outputs are " + known);
  }
  status_.Update(slot.status());
  if (!slot.ok()) return {};
  if (const auto buffer = resources_.buffers.find(*slot); buffer != resources_.buffers.end())
    return {.buffer = &buffer->second};
  if (const auto texture = resources_.textures.find(*slot); texture != resources_.textures.end())
    return {.texture = &texture->second};
  Fail(name, "it has no buffer or texture; give it one with --in, --zero or --texture");
  return {};
}

void Job::Write(const Named<std::string>& output) {
  const auto [buffer, texture] = Find(output.name);
  if (buffer != nullptr) task_.side_files.push_back({output.value, buffer->bytes});
  if (texture == nullptr) return;
  if (HoldsOneImage(output.value) && texture->depth * texture->layers + texture->mips + texture->samples > 3)
    task_.Note(fmt::format("{} holds only the first image of {}; a DDS file holds all", output.value, output.name));
  task_.side_files.push_back({output.value, Take(output.name, WritePicture(*texture, output.value))});
}

void Job::Print(const Named<RunPlan::Print>& print) {
  const auto [buffer, texture] = Find(print.name);
  if (task_.is_one_of_many) task_.output += task_.load.file_name + ": ";
  if (print.value.type == kCounterWord) {
    if (buffer == nullptr) return Fail(print.name, "only a buffer has a counter");
    task_.output += fmt::format("{} counter: {}\n", print.name, buffer->counter);
    return;
  }
  Texture widened;
  if (texture != nullptr)
    widened = Take(print.name, texture->ConvertedTo(Take(FormatFacts::Of(texture->format)).widened));
  task_.output += fmt::format(
      "{}:{}\n", print.name,
      FormatNumbers(buffer != nullptr ? buffer->bytes : widened.bytes, print.value.type, print.value.count));
}

void Job::Run() {
  outputs_ = Take(RunShader(shader_, options_, resources_));
  if (!status_.ok()) return;
  for (const Named<FormatFacts>* format : output_formats_) {
    const Texture* found = Find(format->name).texture;
    for (StageOutput& output : outputs_.list) {
      if (&output.values == found) output.values = Take(format->name, output.values.ConvertedTo(format->value.format));
    }
  }
  for (const Named<std::string>& output : plan_.outputs) Write(output);
  for (const Named<RunPlan::Print>& print : plan_.prints) Print(print);
}

absl::Status Job::Perform(uint64_t jobs) {
  Bind();
  if (!status_.ok()) return status_;
  std::optional<Progress> progress;
  if (!task_.is_one_of_many) {
    const uint64_t threads = CountThreads(jobs);
    if (threads > 1)
      options_.on_threads = [threads](const std::function<void()>& work) { RunOnThreads(threads, work); };
    const auto long_from = std::chrono::steady_clock::now() + std::chrono::milliseconds(500);
    options_.on_progress = [&progress, long_from](uint64_t done, uint64_t total) {
      if (!progress && std::chrono::steady_clock::now() >= long_from) progress.emplace(total);
      if (progress) progress->Show(done);
    };
  }
  if (plan_.other_file.empty()) {
    Run();
  } else {
    Compare();
  }
  return status_;
}

}  // namespace

absl::Status RunJob(const RunPlan& plan, uint64_t jobs, Task& task) {
  const absl::StatusOr<Shader> shader = Shader::Load(task.bytes, task.load);
  return shader.ok() ? Job(plan, task, *shader).Perform(jobs) : shader.status();
}

}  // namespace dxilkit::cli
