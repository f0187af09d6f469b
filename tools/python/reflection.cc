// Reflection and findings in Python, under the names that they have in C++.
#include "dxilkit/operations.h"
#include "dxilkit/parts.h"
#include "tools/python/binding.h"

namespace dxilkit::python {
namespace {

void BindRootSignature(nb::module_& module) {
  nb::enum_<ReflectedRange::Type>(module, "RangeType")
      .value("SRV", ReflectedRange::Type::kSrv)
      .value("UAV", ReflectedRange::Type::kUav)
      .value("CBV", ReflectedRange::Type::kCbv)
      .value("SAMPLER", ReflectedRange::Type::kSampler);
  nb::enum_<ReflectedRootParameter::Type>(module, "RootParameterType")
      .value("TABLE", ReflectedRootParameter::Type::kTable)
      .value("CONSTANTS", ReflectedRootParameter::Type::kConstants)
      .value("CBV", ReflectedRootParameter::Type::kCbv)
      .value("SRV", ReflectedRootParameter::Type::kSrv)
      .value("UAV", ReflectedRootParameter::Type::kUav);
  DXILKIT_BIND(BindResult, ReflectedRange, "ReflectedRange", DXILKIT_M(type), DXILKIT_M(count),
               DXILKIT_M(first_register), DXILKIT_M(space), DXILKIT_M(flags), DXILKIT_M(offset));
  DXILKIT_BIND(BindResult, ReflectedRootParameter, "ReflectedRootParameter", DXILKIT_M(type), DXILKIT_M(visibility),
               DXILKIT_M(first_register), DXILKIT_M(space), DXILKIT_M(constant_count), DXILKIT_M(flags),
               DXILKIT_M(ranges));
  DXILKIT_BIND(BindResult, ReflectedStaticSampler, "ReflectedStaticSampler", DXILKIT_M(filter), DXILKIT_M(address_u),
               DXILKIT_M(address_v), DXILKIT_M(address_w), DXILKIT_M(mip_lod_bias), DXILKIT_M(max_anisotropy),
               DXILKIT_M(comparison), DXILKIT_M(border_color), DXILKIT_M(min_lod), DXILKIT_M(max_lod),
               DXILKIT_M(first_register), DXILKIT_M(space), DXILKIT_M(visibility), DXILKIT_M(flags));
  DXILKIT_BIND(BindResult, ReflectedRootSignature, "ReflectedRootSignature", DXILKIT_M(version), DXILKIT_M(flags),
               DXILKIT_M(parameters), DXILKIT_M(samplers));
}

void BindDeclarations(nb::module_& module) {
  DXILKIT_BIND(BindDescription, StageProperties, "StageProperties", DXILKIT_M(early_depth), DXILKIT_M(wave_size),
               DXILKIT_M(max_wave_size), DXILKIT_M(preferred_wave_size), DXILKIT_M(input_primitive),
               DXILKIT_M(output_topology), DXILKIT_M(max_vertices), DXILKIT_M(max_primitives), DXILKIT_M(instances),
               DXILKIT_M(domain), DXILKIT_M(input_control_points), DXILKIT_M(output_control_points),
               DXILKIT_M(partitioning), DXILKIT_M(max_tessellation_factor), DXILKIT_M(payload_size),
               DXILKIT_M(attribute_size));
  DXILKIT_BIND(BindResult, ReflectedElement, "ReflectedElement", DXILKIT_M(semantic), DXILKIT_M(semantic_indices),
               DXILKIT_M(system_value), DXILKIT_M(type), DXILKIT_M(interpolation), DXILKIT_M(start_row),
               DXILKIT_M(start_column), DXILKIT_M(columns), DXILKIT_M(stream), DXILKIT_M(usage_mask));
  DXILKIT_BIND(BindResult, ReflectedEntryPoint, "ReflectedEntryPoint", DXILKIT_M(name), DXILKIT_M(stage),
               DXILKIT_M(thread_counts), DXILKIT_M(inputs), DXILKIT_M(outputs),
               DXILKIT_M(patch_constants_or_primitives), DXILKIT_M(properties), DXILKIT_M(root_signature));
  DXILKIT_BIND(BindResult, ReflectedField, "ReflectedField", DXILKIT_M(name), DXILKIT_M(type), DXILKIT_M(offset),
               DXILKIT_M(size), DXILKIT_M(elements), DXILKIT_M(stride), DXILKIT_M(scalar), DXILKIT_M(rows),
               DXILKIT_M(columns), DXILKIT_M(is_row_major), DXILKIT_M(members), DXILKIT_M(is_used),
               DXILKIT_M(bit_offset), DXILKIT_M(bit_width));
  DXILKIT_BIND(BindResult, ReflectedBinding, "ReflectedBinding", DXILKIT_M(name), DXILKIT_M(resource_class),
               DXILKIT_M(kind), DXILKIT_M(binding), DXILKIT_M(id), DXILKIT_M(space), DXILKIT_M(first_register),
               DXILKIT_M(count), DXILKIT_M(size), DXILKIT_M(fields), DXILKIT_M(type), DXILKIT_M(element_type),
               DXILKIT_M(scalar), DXILKIT_M(components), DXILKIT_M(sample_count), DXILKIT_M(has_counter),
               DXILKIT_M(is_comparison), DXILKIT_M(is_globally_coherent), DXILKIT_M(is_rasterizer_ordered));
  DXILKIT_BIND(BindResult, ReflectedFunction, "ReflectedFunction", DXILKIT_M(name), DXILKIT_M(symbol), DXILKIT_M(stage),
               DXILKIT_M(is_exported), DXILKIT_M(bindings), DXILKIT_M(imports), DXILKIT_M(shader_model),
               DXILKIT_M(feature_bits));
  DXILKIT_BIND(BindResult, ReflectedSubobject, "ReflectedSubobject", DXILKIT_M(name), DXILKIT_M(kind), DXILKIT_M(flags),
               DXILKIT_M(max_payload_size), DXILKIT_M(max_attribute_size), DXILKIT_M(max_recursion_depth),
               DXILKIT_M(is_procedural), DXILKIT_M(any_hit), DXILKIT_M(closest_hit), DXILKIT_M(intersection),
               DXILKIT_M(associated), DXILKIT_M(exports), DXILKIT_M(root_signature));
}

}  // namespace

void BindReflection(nb::module_& module) {
  BindRootSignature(module);
  BindDeclarations(module);
  DXILKIT_BIND(BindResult, ReflectedPart, "ReflectedPart", DXILKIT_M(name), DXILKIT_M(description), DXILKIT_M(size));
  DXILKIT_BIND(BindResult, ReflectedStatistic, "ReflectedStatistic", DXILKIT_M(name), DXILKIT_M(count));
  DXILKIT_BIND(BindResult, Reflection, "Reflection", DXILKIT_M(file_name), DXILKIT_M(parts), DXILKIT_M(digest),
               DXILKIT_M(shader_hash), DXILKIT_M(code_hash), DXILKIT_M(debug_name), DXILKIT_M(root_signature),
               DXILKIT_M(root_signature_version), DXILKIT_M(root_signature_data), DXILKIT_M(stage),
               DXILKIT_M(shader_model), DXILKIT_M(dxil_version), DXILKIT_M(validator_version), DXILKIT_M(entry_points),
               DXILKIT_M(bindings), DXILKIT_M(feature_bits), DXILKIT_M(features), DXILKIT_M(compiler),
               DXILKIT_M(statistics), DXILKIT_M(functions), DXILKIT_M(subobjects))
      .def_prop_ro("digest_state",
                   [](const Reflection& self) { return self.digest_state ? DigestStateName(*self.digest_state) : ""; })
      .def("to_json", ToJson)
      .def("__str__", ToText);

  DXILKIT_BIND(BindResult, Finding, "Finding", DXILKIT_M(rule), DXILKIT_M(is_error), DXILKIT_M(message),
               DXILKIT_M(line), DXILKIT_M(column), DXILKIT_M(instruction), DXILKIT_M(source_file),
               DXILKIT_M(source_line), DXILKIT_M(source_column))
      .def_ro("global_name", &Finding::global);
  DXILKIT_BIND(BindResult, Validation, "Validation", DXILKIT_M(file_name), DXILKIT_M(is_valid), DXILKIT_M(findings),
               DXILKIT_M(omitted))
      .def("__bool__", [](const Validation& self) { return self.is_valid; })
      .def("to_json", FindingsToJson)
      .def("__str__", FindingsToText);

  DXILKIT_BIND(BindResult, OperationInfo::Parameter, "OperationParameter", DXILKIT_M(name), DXILKIT_M(type),
               DXILKIT_M(is_constant));
  DXILKIT_BIND(BindResult, OperationInfo, "OperationInfo", DXILKIT_M(name), DXILKIT_M(opcode), DXILKIT_M(function),
               DXILKIT_M(result), DXILKIT_M(parameters), DXILKIT_M(overloads), DXILKIT_M(shader_model),
               DXILKIT_M(stages));
  module.def("list_operations", ListOperations);
}

}  // namespace dxilkit::python
