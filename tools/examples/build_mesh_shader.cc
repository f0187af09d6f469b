// Builds a mesh shader from nothing. Its three threads each write a corner of one triangle, moved by the payload of an
// amplification shader, and the first also gives the triangle its indices and a colour.
//
// usage: build_mesh_shader OUT
#include "dxilkit/shader_builder.h"
#include "example_files.h"

using dxilkit::Type;
using dxilkit::Value;

absl::StatusOr<dxilkit::Shader> Build() {
  dxilkit::ShaderBuilder b({.profile = "ms_6_5",
                            .thread_counts = {3, 1, 1},
                            .properties = {.output_topology = "triangle", .max_vertices = 3, .max_primitives = 1}});
  const auto position = b.AddOutput({.semantic = "SV_Position"});
  const auto color = b.AddOutput({.semantic = "COLOR", .columns = 3, .is_per_patch_or_primitive = true});
  const Type corners_type = b.ArrayType(Type::Float(), 6);
  std::vector<Value> numbers;
  for (const double number : {0.0, 0.5, 0.5, -0.5, -0.5, -0.5}) numbers.push_back(b.Float(number));
  const Value corners = b.AddVariable("corners", corners_type, b.Aggregate(corners_type, numbers), true);

  b.Op("SetMeshOutputCounts", {b.Int32(3), b.Int32(1)});
  // The payload's size in the metadata follows from this type.
  const Type payload_type = b.NamedStructType("Payload", {Type::Float(), Type::Float()});
  const Value payload = b.Op("GetMeshPayload", {}, b.PointerType(payload_type));
  const Value thread = b.Op("FlattenedThreadIdInGroup", {});
  const Value first_number = b.Binary("shl", thread, b.Int32(1));
  for (uint32_t axis = 0; axis < 2; ++axis) {
    const Value corner = b.Load(b.MemberAddress(corners, {b.Binary("or", first_number, b.Int32(axis))}));
    const Value shift = b.Load(b.MemberAddress(payload, {b.Int32(axis)}));
    b.StoreOutput(position, axis, b.Binary("fadd fast", corner, shift), {}, thread);
  }
  b.StoreOutput(position, 2, b.Float(0), {}, thread);
  b.StoreOutput(position, 3, b.Float(1), {}, thread);

  const Value first = b.AddBlock();
  const Value done = b.AddBlock();
  b.Branch(b.Compare("icmp eq", thread, b.Int32(0)), first, done);
  b.InsertAtEnd(first);
  const Value primitive = b.Int32(0);
  b.Op("EmitIndices", {primitive, b.Int32(0), b.Int32(1), b.Int32(2)});
  for (uint32_t channel = 0; channel < 3; ++channel)
    b.StoreOutput(color, channel, b.Float(0.25 * channel), {}, primitive);
  b.Branch(done);
  b.InsertAtEnd(done);
  b.Return();
  return std::move(b).Finish();
}

int main(int argc, char** argv) { return argc == 2 ? SaveFile(Build(), argv[1]) : 2; }
