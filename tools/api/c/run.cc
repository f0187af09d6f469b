// The C API for running a shader.
#include "dxilkit/run.h"

#include <algorithm>

#include "dxilkit_run.h"
#include "tools/api/c/call.h"

namespace dxilkit::c {
namespace {

class Job {
 public:
  Job(const dxilkit_job& job, ShaderNames names) : job_(job), names_(std::move(names)) {}

  absl::Status Run(const Shader& shader) {
    for (const dxilkit_memory& memory : SpanOf(job_.memories, job_.memory_count)) RETURN_IF_ERROR(Bind(memory));
    for (const dxilkit_setting& sampler : SpanOf(job_.samplers, job_.sampler_count)) {
      ASSIGN_OR_RETURN(const BufferSlot slot, names_.SlotOf(ViewOf(sampler.name)));
      ASSIGN_OR_RETURN(resources_.samplers[slot], Sampler::Parse(ViewOf(sampler.value)));
    }
    ASSIGN_OR_RETURN(const RunOptions options, Options());
    ASSIGN_OR_RETURN(const StageOutputs outputs, RunShader(shader, options, resources_));
    RETURN_IF_ERROR(CheckOutputs(outputs));
    CopyBack(outputs);
    return absl::OkStatus();
  }

 private:
  absl::Status Bind(const dxilkit_memory& memory) {
    ASSIGN_OR_RETURN(const BufferSlot slot, names_.SlotOf(ViewOf(memory.name)));
    if (resources_.buffers.contains(slot) || resources_.textures.contains(slot))
      return Error("{} is given twice", ViewOf(memory.name));
    slots_.push_back(slot);
    const TexelFormat format = memory.format != 0 ? TexelFormat{memory.format} : names_.FormatOf(slot);
    std::string bytes(BytesOf(memory.data, memory.size));
    if (memory.width != 0) {
      resources_.textures[slot] = {format,
                                   memory.width,
                                   OrDefault(memory.height),
                                   OrDefault(memory.depth),
                                   OrDefault(memory.layers),
                                   OrDefault(memory.mips),
                                   OrDefault(memory.samples),
                                   std::move(bytes)};
      return absl::OkStatus();
    }
    resources_.buffers[slot] = {std::move(bytes), memory.counter};
    if (memory.format != 0) resources_.buffer_formats[slot] = format;
    return absl::OkStatus();
  }

  absl::StatusOr<RunOptions> Options() const {
    RunOptions options{.entry = std::string(ViewOf(job_.entry)),
                       .wave_size = job_.wave_size,
                       .undefined_is_zero = job_.undefined_is_zero,
                       .keep_denormals = job_.keep_denormals};
    const auto [x, y, z] = job_.groups;
    if ((x | y | z) != 0) options.groups = {OrDefault(x), OrDefault(y), OrDefault(z)};
    if ((job_.size[0] | job_.size[1]) != 0) options.size = {OrDefault(job_.size[0]), OrDefault(job_.size[1])};
    if (job_.seed != 0) options.seed = job_.seed;
    if (job_.max_steps != 0) options.max_steps = job_.max_steps;
    if (job_.max_memory_bytes != 0) options.max_memory_bytes = job_.max_memory_bytes;
    for (const dxilkit_input& input : SpanOf(job_.inputs, job_.input_count)) {
      StageInput& given = options.inputs[std::string(ViewOf(input.semantic))];
      given.is_uv = input.is_uv;
      if (!input.is_uv) given.values.assign(std::begin(input.values), std::end(input.values));
    }
    for (const dxilkit_setting& constant : SpanOf(job_.constants, job_.constant_count)) {
      ASSIGN_OR_RETURN(const auto settings, names_.Set(ViewOf(constant.name), ViewOf(constant.value)));
      options.constants.insert(options.constants.end(), settings.begin(), settings.end());
    }
    return options;
  }

  absl::Status CheckOutputs(const StageOutputs& outputs) const {
    for (const dxilkit_output& wanted : SpanOf(job_.outputs, job_.output_count)) {
      const Texture* const values = outputs.Find(ViewOf(wanted.semantic));
      if (values == nullptr) return Error("the shader has no output {}", ViewOf(wanted.semantic));
      if (values->bytes.size() != BytesOf(wanted.data, wanted.size).size())
        return Error("{} has {} bytes, not {}", ViewOf(wanted.semantic), values->bytes.size(), wanted.size);
    }
    return absl::OkStatus();
  }

  void CopyBack(const StageOutputs& outputs) {
    const auto copy = [](std::string_view bytes, void* data, size_t size) {
      if (bytes != BytesOf(data, size)) bytes.copy(static_cast<char*>(data), size);
    };
    for (size_t index = 0; index < slots_.size(); ++index) {
      dxilkit_memory& memory = job_.memories[index];
      const Buffer* const buffer = memory.width == 0 ? &resources_.buffers.at(slots_[index]) : nullptr;
      copy(buffer != nullptr ? buffer->bytes : resources_.textures.at(slots_[index]).bytes, memory.data, memory.size);
      if (buffer != nullptr && buffer->counter != memory.counter) memory.counter = buffer->counter;
    }
    for (const dxilkit_output& wanted : SpanOf(job_.outputs, job_.output_count))
      outputs.Find(ViewOf(wanted.semantic))->bytes.copy(static_cast<char*>(wanted.data), wanted.size);
    if (job_.is_discarded != nullptr) std::ranges::copy(outputs.is_discarded, job_.is_discarded);
  }

  const dxilkit_job& job_;
  ShaderNames names_;
  BoundResources resources_;
  std::vector<BufferSlot> slots_;  // Of each memory.
};

absl::Status RunJob(std::string_view bytes, const dxilkit_job& job, const LoadOptions& options) {
  ASSIGN_OR_RETURN(const Shader shader, Shader::Load(bytes, options));
  ASSIGN_OR_RETURN(ShaderNames names, ShaderNames::Of(shader));
  return Job(job, std::move(names)).Run(shader);
}

}  // namespace
}  // namespace dxilkit::c

dxilkit_result* dxilkit_run(const void* data, size_t size, const dxilkit_job* job, const dxilkit_options* options) {
  return dxilkit::c::Call(data, size, options, {}, [&](std::string_view bytes, dxilkit_options& chosen) {
    return dxilkit::c::RunJob(bytes, dxilkit::c::Required(job), chosen.load);
  });
}
