// Running a shader from Python. The package turns arrays into these bytes and back.
#include "dxilkit/run.h"

#include "tools/python/binding.h"

namespace dxilkit::python {
namespace {

// One run: what is bound, and afterwards what it gave.
class Job {
 public:
  explicit Job(const Shader& shader) : shader_(shader), names_(Check(ShaderNames::Of(shader))) {}

  void SetBuffer(const std::string& name, const nb::bytes& data, const std::string& format, uint32_t counter) {
    const BufferSlot slot = UnboundSlotOf(name);
    resources_.buffers[slot] = {std::string(ViewOf(data)), counter};
    if (!format.empty()) resources_.buffer_formats[slot] = Check(FormatFacts::Named(format)).format;
  }
  void SetTexture(const std::string& name, const nb::bytes& data, const std::string& format,
                  const std::array<uint32_t, 6>& sizes) {
    const auto [width, height, depth, layers, mips, samples] = sizes;
    const BufferSlot slot = UnboundSlotOf(name);
    resources_.textures[slot] = {Check(FormatFacts::Named(format)).format,
                                 width,
                                 height,
                                 depth,
                                 layers,
                                 mips,
                                 samples,
                                 std::string(ViewOf(data))};
  }
  void SetSampler(const std::string& name, const std::string& words) {
    resources_.samplers[SlotOf(name)] = Check(Sampler::Parse(words));
  }
  void SetConstant(const std::string& member, const std::string& values) {
    for (ConstantSetting& setting : Check(names_.Set(member, values))) options_.constants.push_back(std::move(setting));
  }
  void SetInput(const std::string& semantic, const std::vector<double>& values, bool is_uv) {
    options_.inputs[semantic] = {values, is_uv};
  }

  StageOutputs Run(const std::string& entry, const std::optional<std::array<uint32_t, 3>>& groups,
                   const std::optional<std::array<uint32_t, 2>>& size, std::optional<uint64_t> seed, uint32_t wave_size,
                   std::optional<uint64_t> max_steps, bool undefined_is_zero) {
    const RunOptions options{.entry = entry,
                             .groups = groups,
                             .size = size,
                             .inputs = options_.inputs,
                             .constants = options_.constants,
                             .seed = seed,
                             .wave_size = wave_size,
                             .max_steps = max_steps,
                             .undefined_is_zero = undefined_is_zero};
    return Check(RunShader(shader_, options, resources_));
  }

  nb::bytes BufferBytes(const std::string& name) const { return BytesOf(resources_.buffers.at(SlotOf(name)).bytes); }
  nb::bytes TextureBytes(const std::string& name) const { return BytesOf(resources_.textures.at(SlotOf(name)).bytes); }
  uint32_t Counter(const std::string& name) const { return resources_.buffers.at(SlotOf(name)).counter; }

 private:
  BufferSlot SlotOf(const std::string& name) const { return Check(names_.SlotOf(name)); }
  // A resource has a name and a register, so a dictionary can hold it twice.
  BufferSlot UnboundSlotOf(const std::string& name) const {
    const BufferSlot slot = SlotOf(name);
    if (resources_.buffers.contains(slot) || resources_.textures.contains(slot))
      Check(absl::InvalidArgumentError(name + " is given twice"));
    return slot;
  }

  const Shader& shader_;
  ShaderNames names_;
  RunOptions options_;
  BoundResources resources_;
};

}  // namespace

void BindRunning(nb::module_& module) {
  nb::class_<StageOutput>(module, "StageOutput")
      .def_ro("semantic", &StageOutput::semantic)
      .def_prop_ro("format", [](const StageOutput& self) { return Check(FormatFacts::Of(self.values.format)).name; })
      .def_prop_ro("data", [](const StageOutput& self) { return BytesOf(self.values.bytes); });
  nb::class_<StageOutputs>(module, "StageOutputs")
      .def_ro("outputs", &StageOutputs::list)
      .def_prop_ro("is_discarded", [](const StageOutputs& self) {
        return nb::bytes(self.is_discarded.data(), self.is_discarded.size());
      });
  nb::class_<Job>(module, "Job")
      .def(nb::init<const Shader&>(), nb::keep_alive<1, 2>())
      .def("set_buffer", &Job::SetBuffer)
      .def("set_texture", &Job::SetTexture)
      .def("set_sampler", &Job::SetSampler)
      .def("set_constant", &Job::SetConstant)
      .def("set_input", &Job::SetInput)
      .def("run", &Job::Run, "entry"_a, "groups"_a.none(), "size"_a.none(), "seed"_a.none(), "wave_size"_a,
           "max_steps"_a.none(), "undefined_is_zero"_a, WithoutLock())
      .def("buffer", &Job::BufferBytes)
      .def("texture", &Job::TextureBytes)
      .def("counter", &Job::Counter);
}

}  // namespace dxilkit::python
