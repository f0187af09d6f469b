// What the files of the Python extension share: texts, errors and records.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/array.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/vector.h>

#include <string>
#include <string_view>
#include <utility>

#include "dxilkit/shader.h"

namespace nanobind::detail {

// A shader's names need not be UTF-8. As with file names, other bytes pass through a str unharmed.
template <>
struct type_caster<std::string> {
  NB_TYPE_CASTER(std::string, const_name("str"))

  bool from_python(handle source, uint8_t /*flags*/, cleanup_list* /*cleanup*/) noexcept {
    const object encoded = steal(PyUnicode_AsEncodedString(source.ptr(), "utf-8", "surrogateescape"));
    if (!encoded.is_valid()) {
      PyErr_Clear();
      return false;
    }
    value.assign(PyBytes_AsString(encoded.ptr()), static_cast<size_t>(PyBytes_Size(encoded.ptr())));
    return true;
  }
  static handle from_cpp(std::string_view text, rv_policy /*policy*/, cleanup_list* /*cleanup*/) noexcept {
    return PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), "surrogateescape");
  }
};

template <>
struct type_caster<std::string_view> : type_caster<std::string> {
  template <typename T>
  using Cast = std::string_view;
  explicit operator std::string_view() const { return value; }
};

}  // namespace nanobind::detail

namespace dxilkit::python {

namespace nb = nanobind;
using namespace nb::literals;
using WithoutLock = nb::call_guard<nb::gil_scoped_release>;

// Becomes one of the package's exceptions.
struct Failure {
  absl::Status status;
};

inline void Check(const absl::Status& status) {
  if (!status.ok()) throw Failure{status};
}
template <typename T>
T Check(absl::StatusOr<T> result) {
  Check(result.status());
  return *std::move(result);
}

inline std::string_view ViewOf(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }
inline nb::bytes BytesOf(std::string_view bytes) { return nb::bytes(bytes.data(), bytes.size()); }

template <typename Record, typename T>
struct Member {
  const char* name;
  T Record::*pointer;
};

// A struct whose members can only be read.
template <typename Record, typename... T>
nb::class_<Record> BindResult(nb::module_& module, const char* name, Member<Record, T>... members) {
  nb::class_<Record> bound(module, name);
  (bound.def_ro(members.name, members.pointer), ...);
  bound.def("__repr__", [name, names = std::vector{members.name...}](nb::handle self) {
    nb::list parts;
    for (const char* key : names) parts.append(nb::str("{}={!r}").format(key, self.attr(key)));
    return nb::str("{}({})").format(name, nb::str(", ").attr("join")(parts));
  });
  return bound;
}

// One that is made from arguments named like its members, with the defaults that it has in C++.
template <typename Record, typename... T>
void BindDescription(nb::module_& module, const char* name, Member<Record, T>... members) {
  const auto make = [members...](Record* self, T... values) {
    Record record;
    ((record.*members.pointer = std::move(values)), ...);
    new (self) Record(std::move(record));
  };
  nb::class_<Record> bound = BindResult(module, name, members...);
  const Record defaults;
  bound.def("__init__", make, (nb::arg(members.name) = nb::cast(defaults.*members.pointer, nb::rv_policy::copy))...);
}

// Both have `Record` stand for the struct.
#define DXILKIT_M(member) \
  ::dxilkit::python::Member<Record, decltype(Record::member)> { #member, &Record::member }
#define DXILKIT_BIND(bind, Type, ...) \
  [&] {                               \
    using Record = Type;              \
    return bind(module, __VA_ARGS__); \
  }()

// Notes go to dxilkit._on_note.
LoadOptions WithNotes(LoadOptions options);

void BindReflection(nb::module_& module);
void BindCode(nb::module_& module, nb::class_<Shader>& shader);
void BindRunning(nb::module_& module);

}  // namespace dxilkit::python
