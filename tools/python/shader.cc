// The extension's module, and its shader. That never changes, so threads may share it without Python's lock, and a Code
// cannot outlive what it reads: a change gives a new one.
#include "dxilkit/parts.h"
#include "dxilkit/patch.h"
#include "tools/python/binding.h"

namespace dxilkit::python {
namespace {

using Pairs = std::map<std::string, std::string>;
using Moves = std::vector<std::array<std::string, 2>>;  // Their order counts.

template <typename Pair, typename Given>
std::vector<Pair> ListOf(const Given& pairs) {
  std::vector<Pair> list;
  for (const auto& [key, value] : pairs) list.push_back({key, value});
  return list;
}

template <typename Change>
Shader Changed(Shader shader, Change change) {
  Check(change(shader));
  return shader;
}

Shader Load(const nb::bytes& data, const std::string& name, const std::vector<std::string>& allow,
            const std::map<std::string, uint64_t>& limits, const std::string& array) {
  LoadOptions options = WithNotes({.file_name = name, .allowed_rules = allow, .array_name = array});
  for (const auto& [limit, value] : limits) {
    if (!SetLimitByName(options.limits, limit, value))
      throw nb::value_error(("there is no limit " + limit + " that can be " + std::to_string(value)).c_str());
  }
  Check(CheckAllowedRules(allow));
  const std::string_view bytes = ViewOf(data);
  const nb::gil_scoped_release unlocked;
  return Check(Shader::Load(bytes, options));
}

nb::bytes Save(const Shader& shader, SaveFormat format, bool verbatim, const std::string& variable) {
  std::string bytes;
  {
    const nb::gil_scoped_release unlocked;
    bytes = Check(shader.Save({format, verbatim, variable})).bytes;
  }
  return BytesOf(bytes);
}

Shader Patched(const Shader& shader, const std::vector<std::string>& declarations, const std::vector<Shader>& libraries,
               const Pairs& wraps, const Pairs& constants, const Moves& moves,
               const std::optional<std::string>& root_signature, const std::string& clauses) {
  const Patch patch{declarations,
                    libraries,
                    ListOf<Patch::Wrap>(wraps),
                    ListOf<Patch::Constant>(constants),
                    ListOf<Patch::Move>(moves),
                    root_signature,
                    clauses};
  return Changed(shader, [&](Shader& copy) { return ApplyPatch(patch, copy); });
}

void Raise(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const Failure& failure) {
    const char* const name = absl::IsResourceExhausted(failure.status) ? "LimitError"
                             : absl::IsNotFound(failure.status)        ? "NotPresentError"
                                                                       : "Error";
    const nb::object type = nb::module_::import_("dxilkit").attr(name);
    PyErr_SetObject(type.ptr(), nb::cast(std::string(failure.status.message())).ptr());
  }
}

void BindShader(nb::class_<Shader>& shader) {
  shader.def_static("load", Load, "data"_a, "name"_a, "allow"_a, "limits"_a, "array"_a)
      .def("save", Save, "format"_a, "verbatim"_a, "variable"_a)
      .def(
          "print", [](const Shader& self, TextForm form) { return Check(self.Print(form)); }, WithoutLock())
      .def(
          "reflect", [](const Shader& self) { return Check(self.Reflect()); }, WithoutLock())
      .def(
          "validate", [](const Shader& self, bool strict) { return Check(self.Validate({strict})); }, WithoutLock())
      .def(
          "diff", [](const Shader& self, const Shader& other) { return Check(Diff(self, other)); }, WithoutLock())
      .def("code", &Shader::code, nb::keep_alive<0, 1>())
      .def(
          "after_passes",
          [](const Shader& self, const std::string& passes) {
            return Changed(self, [&](Shader& copy) { return copy.RunPasses(passes); });
          },
          WithoutLock())
      .def(
          "without_unused_resources",
          [](const Shader& self) {
            return Changed(self, [](Shader& copy) { return copy.RemoveUnusedResources().status(); });
          },
          WithoutLock())
      .def("patched", Patched, "declarations"_a, "libraries"_a, "wraps"_a, "constants"_a, "moves"_a,
           "root_signature"_a.none(), "clauses"_a, WithoutLock());
}

}  // namespace

LoadOptions WithNotes(LoadOptions options) {
  options.on_note = [name = options.file_name](Severity severity, std::string_view text) {
    const nb::gil_scoped_acquire locked;
    nb::module_::import_("dxilkit").attr("_on_note")(name, severity == Severity::kWarning, text);
  };
  return options;
}

}  // namespace dxilkit::python

NB_MODULE(_native, module) {
  using namespace dxilkit;
  namespace nb = nanobind;
  module.def("version", LibraryVersion);
  nb::enum_<SaveFormat>(module, "SaveFormat")
      .value("CONTAINER", SaveFormat::kContainer)
      .value("BITCODE", SaveFormat::kBitcode)
      .value("HEADER", SaveFormat::kCHeader);
  nb::enum_<TextForm>(module, "TextForm")
      .value("LOSSLESS", TextForm::kLossless)
      .value("PLAIN", TextForm::kPlain)
      .value("MODULE", TextForm::kModule)
      .value("ANNOTATED", TextForm::kAnnotated);
  nb::class_<Shader> shader(module, "Shader");
  nb::register_exception_translator(python::Raise);
  python::BindReflection(module);
  python::BindCode(module, shader);
  python::BindRunning(module);
  python::BindShader(shader);
}
