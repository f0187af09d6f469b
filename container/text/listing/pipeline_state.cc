// The section for the PSV0 part.
#include "container/text/listing/sections.h"

namespace dxilkit::container {
namespace {

using dxil::ShaderKind;

// The first version of the part that has them.
constexpr uint32_t kVersionWithSignatures = 1;
constexpr uint32_t kVersionWithThreadCounts = 2;
constexpr uint32_t kVersionWithEntryName = 3;
constexpr uint32_t kVersionWithGroupSharedSize = 4;

int FlagIn(uint32_t word, int byte = 0) { return static_cast<uint8_t>(word >> 8 * byte) != 0 ? 1 : 0; }

void WriteThreadGroup(const PipelineStatePart& part, CommentWriter& writer) {
  const auto& [x, y, z] = part.info.thread_counts;
  if (part.version >= kVersionWithThreadCounts) writer.Line(" NumThreads=({},{},{})", x, y, z);
  if (part.version >= kVersionWithGroupSharedSize) {
    writer.Line(" NumBytesGroupSharedMemory: {}", part.info.groupshared_bytes);
  }
}

void WriteStage(const PipelineStatePart& part, ShaderKind stage, CommentWriter& writer) {
  const auto& words = part.info.stage;
  switch (stage) {
    case ShaderKind::kVertex:
      writer.Line(" Vertex Shader");
      return writer.Line(" OutputPositionPresent={}", FlagIn(words[0]));
    case ShaderKind::kHull:
      writer.Line(" Hull Shader");
      writer.Line(" InputControlPointCount={}", words[0]);
      writer.Line(" OutputControlPointCount={}", words[1]);
      writer.Line(" Domain={}", WordAt(dxil::kDomains, words[2]));
      return writer.Line(" OutputPrimitive={}", WordAt(dxil::kOutputPrimitives, words[3]));
    case ShaderKind::kDomain:
      writer.Line(" Domain Shader");
      writer.Line(" InputControlPointCount={}", words[0]);
      return writer.Line(" OutputPositionPresent={}", FlagIn(words[1]));
    case ShaderKind::kGeometry:
      writer.Line(" Geometry Shader");
      writer.Line(" InputPrimitive={}", dxil::InputPrimitiveName(words[0]));
      writer.Line(" OutputTopology={}", WordAt(dxil::kTopologies, words[1]));
      writer.Line(" OutputStreamMask={}", words[2]);
      return writer.Line(" OutputPositionPresent={}", FlagIn(words[3]));
    case ShaderKind::kPixel:
      writer.Line(" Pixel Shader");
      writer.Line(" DepthOutput={}", FlagIn(words[0]));
      return writer.Line(" SampleFrequency={}", FlagIn(words[0], 1));
    case ShaderKind::kCompute:
      writer.Line(" Compute Shader");
      return WriteThreadGroup(part, writer);
    case ShaderKind::kAmplification:
      writer.Line(" Amplification Shader");
      return WriteThreadGroup(part, writer);
    case ShaderKind::kMesh:
      writer.Line(" Mesh Shader");
      if (part.version >= kVersionWithSignatures) {
        writer.Line(" MeshOutputTopology={}", WordAt(dxil::kMeshTopologies, part.info.stage_extra >> 8));
      }
      return WriteThreadGroup(part, writer);
    default:
      return;
  }
}

void WriteSignatureSizes(const PipelineInfo& info, CommentWriter& writer) {
  writer.Line(" UsesViewID: {}", info.uses_view_id != 0);
  writer.Line(" SigInputElements: {}", info.element_counts[0]);
  writer.Line(" SigOutputElements: {}", info.element_counts[1]);
  writer.Line(" SigPatchConstOrPrimElements: {}", info.element_counts[2]);
  writer.Line(" SigInputVectors: {}", info.input_rows);
  for (size_t i = 0; i < info.output_rows.size(); ++i) writer.Line(" SigOutputVectors[{}]: {}", i, info.output_rows[i]);
}

}  // namespace

void WritePipelineState(const PipelineStatePart& part, ShaderKind stage, CommentWriter& writer) {
  const PipelineInfo& info = part.info;
  writer.Heading("Pipeline Runtime Information: ");
  writer.Line("PSVRuntimeInfo:");
  WriteStage(part, part.version >= kVersionWithSignatures ? static_cast<ShaderKind>(info.shader_kind) : stage, writer);
  if (info.min_wave_size == info.max_wave_size) {
    writer.Line(" WaveSize={}", info.min_wave_size);
  } else {
    writer.Line(" MinimumExpectedWaveLaneCount: {}", info.min_wave_size);
    writer.Line(" MaximumExpectedWaveLaneCount: {}", info.max_wave_size);
  }
  if (part.version >= kVersionWithSignatures) WriteSignatureSizes(info, writer);
  if (part.version >= kVersionWithEntryName) writer.Line(" EntryFunctionName: {}", part.EntryName());
  writer.Blank();
}

}  // namespace dxilkit::container
