#include "ir/interp/shader/entry.h"

#include <algorithm>
#include <bit>
#include <tuple>
#include <vector>

#include "ir/dxil/analysis/handles.h"
#include "ir/dxil/ops/op_calls.h"
#include "ir/interp/cell.h"
#include "ir/interp/lane_set.h"
#include "ir/support/status.h"

namespace dxilkit::interp {
namespace {

using dxil::Op;
using dxil::OpTrait;
using dxil::ShaderKind;

constexpr uint32_t kUsualWaveSize = 32;

absl::StatusOr<const dxil::EntryPoint*> ChooseEntry(const dxil::Metadata& metadata, std::string_view name,
                                                    bool must_be_compute) {
  std::vector<const dxil::EntryPoint*> compute, others;
  ShaderKind refused = ShaderKind::kInvalid;
  for (const dxil::EntryPoint& entry : metadata.entry_points) {
    if (!name.empty() && entry.name != name) continue;
    const ShaderKind stage = metadata.StageOf(entry);
    if (stage == ShaderKind::kCompute) {
      compute.push_back(&entry);
    } else if (!must_be_compute && (stage == ShaderKind::kPixel || stage == ShaderKind::kVertex)) {
      others.push_back(&entry);
    } else {
      refused = stage;
    }
  }
  const std::string_view stages = must_be_compute ? "compute" : "pixel, vertex or compute";
  const std::vector<const dxil::EntryPoint*>& found = compute.empty() ? others : compute;
  if (found.size() == 1) return found[0];
  if (!found.empty())
    return Error("the library has several {}shaders: name one as the entry", compute.empty() ? "" : "compute ");
  if (!name.empty()) return Error("there is no {} shader named {}", stages, name);
  return Error("only {} shaders can be run, and this is {}{}", stages, dxil::ProfileName(metadata.shader_model),
               refused == ShaderKind::kLibrary ? "" : fmt::format(" (stage: {})", dxil::StageName(refused)));
}

// An annotation calls 64-bit numbers 32-bit ones, so only the way in which the code uses a heap's resource tells.
class HeapScan {
 public:
  explicit HeapScan(Entry& entry) : entry_(entry), module_(*entry.module) {}

  void Visit(ir::GlobalId function, const ir::InstView& inst) {
    const auto view = [&](ir::Value value) {
      return ir::InstView(module_, module_[function], ir::InstId(value.index()));
    };
    const bool is_part = inst.opcode() == ir::Opcode::kExtractValue && inst.operand(0).is_inst();
    const ir::InstView call = is_part ? view(inst.operand(0)) : inst;
    const dxil::OpInfo* op = dxil::OpOf(call);
    if (op == nullptr || call.argument_count() < 2 || !call.operand(1).is_inst()) return;
    const ir::InstView annotation = op->op == Op::kAnnotateHandle ? call : view(call.operand(1));
    if (!dxil::IsOp(annotation, Op::kAnnotateHandle) || !annotation.operand(1).is_inst()) return;
    const ir::InstView creation = view(annotation.operand(1));
    const auto properties = dxil::ReadProperties(module_, annotation.operand(dxil::AnnotateHandleCall::kProperties));
    if (!properties || !dxil::IsOp(creation, Op::kCreateHandleFromHeap)) return;
    entry_.writes_heap |= properties->is_uav;
    entry_.has_talking_groups |= properties->globally_coherent;
    const uint32_t count = properties->component_count;
    if (!dxil::IsTyped(properties->kind) || properties->element_type != dxil::ComponentType::kU32 || count > 2) return;
    const ir::Value index = creation.operand(1);
    const Descriptor descriptor{index.is_local() ? function : ir::GlobalId(), index.raw(), properties->Encode()};
    if (op->op == Op::kAnnotateHandle) annotations_.push_back({descriptor, {function, call.id()}});
    const bool is_load = op->op == Op::kBufferLoad || op->op == Op::kTextureLoad;
    if (is_part ? is_load && inst.indices()[0] >= count && inst.indices()[0] < 2 * count
                : IsWideWrite(call, *op, count))
      wide_.insert(descriptor);
  }
  void Finish() {
    for (const auto& [descriptor, place] : annotations_) {
      if (wide_.contains(descriptor)) entry_.wide_handles.insert(place);
    }
  }

 private:
  using Descriptor = std::tuple<ir::GlobalId, uint32_t, dxil::ResourceProperties::Words>;

  // A store repeats its first value in the components that the element lacks.
  bool IsWideWrite(const ir::InstView& call, const dxil::OpInfo& op, uint32_t count) const {
    if (op.Has(OpTrait::kCountAtomic)) return call.type() == ir::kI64;
    if (op.op != Op::kBufferStore && op.op != Op::kTextureStore) return false;
    const size_t first =
        op.op == Op::kBufferStore ? dxil::BufferCall::kFirstValue : dxil::TextureStoreCall::kFirstValue;
    for (size_t index = first + count; index < first + 2 * size_t{count}; ++index) {
      if (call.operand(index) != call.operand(first) && !module_.IsUndefOrPoison(call.operand(index))) return true;
    }
    return false;
  }

  Entry& entry_;
  const ir::Module& module_;
  std::vector<std::pair<Descriptor, InstPlace>> annotations_;
  HashSet<Descriptor> wide_;
};

void ScanCode(const dxil::Target& target, Entry& entry) {
  const ir::Module& module = *entry.module;
  HeapScan heap(entry);
  bool uses_quads = false;
  for (const ir::GlobalId function : module.Definitions()) {
    ir::ForEachInst(module, function, [&](const ir::InstView& inst) {
      heap.Visit(function, inst);
      const dxil::OpInfo* op = dxil::OpOf(inst);
      if (op == nullptr) return;
      entry.ops.insert(op->op);
      uses_quads |= op->Has(OpTrait::kGradient) || op->name().starts_with("Quad");
      entry.has_talking_groups |= op->Has(OpTrait::kCountAtomic) || op->op == Op::kBufferUpdateCounter;
    });
  }
  heap.Finish();
  const dxil::Extent threads = entry.point.ThreadCounts().value_or(dxil::Extent{});
  entry.has_square_quads = target.AtLeast(6, 6) && threads[0] % 2 == 0 && threads[1] % 2 == 0 && uses_quads;
  entry.has_talking_groups |=
      std::ranges::any_of(entry.resources.Of(dxil::ResourceClass::kUAV), &dxil::Resource::globally_coherent);
}

}  // namespace

absl::StatusOr<Entry> Entry::Find(const ir::Module& module, std::string_view name, bool must_be_compute) {
  if (!dxil::HasMetadata(module))
    return Error("the module has no DXIL metadata; the pipeline `lower` makes a shader of clang's output");
  ASSIGN_OR_RETURN(dxil::Metadata metadata, dxil::ReadMetadata(module));
  ASSIGN_OR_RETURN(const dxil::EntryPoint* point, ChooseEntry(metadata, name, must_be_compute));
  if (!point->function || module[point->function].body.empty() ||
      !module.types.parameters(module[point->function].value_type).empty()) {
    return Error("the entry point must be a defined function without parameters");
  }
  const auto attribute = [&](std::string_view key) {
    return module.FindAttribute(module[point->function].attributes, ir::kFunctionSlot, key);
  };
  const dxil::Target target = dxil::TargetOf(module);
  const std::optional<ir::Attribute> denormals = attribute("fp32-denorm-mode");
  Entry entry{.module = &module,
              .point = *point,
              .resources = std::move(metadata.resources),
              .root_signature = point->root_signature.value_or(metadata.root_signature),
              .stage = metadata.StageOf(*point),
              .native_16bit = target.native_16bit,
              .preserves_denormals = denormals && module.strings[denormals->text] == "preserve",
              .flushes_denormals = denormals && module.strings[denormals->text] == "ftz",
              .waves_include_helpers = attribute("waveops-include-helper-lanes").has_value()};
  ScanCode(target, entry);
  return entry;
}

absl::StatusOr<uint32_t> ChooseWaveSize(const dxil::EntryPoint& entry, uint32_t asked) {
  const dxil::WaveSize stated = entry.wave_size.value_or(dxil::WaveSize{.min = kQuadSize, .max = kMaxLanes});
  const uint32_t most = std::max(stated.min, stated.max);
  uint32_t size = asked != 0 ? asked : stated.preferred;
  if (size == 0) size = std::clamp(kUsualWaveSize, stated.min, most);
  if (!std::has_single_bit(size) || size < kQuadSize || size > kMaxLanes)
    return Error("the wave size must be a power of two from {} to {}, not {}", kQuadSize, kMaxLanes, size);
  if (size < stated.min || size > most) return Error("the shader's [WaveSize] does not allow {}", size);
  return size;
}

dxil::ResourceProperties StoredPropertiesOf(const ir::Module& module, const dxil::Resource& resource) {
  dxil::ResourceProperties properties = dxil::PropertiesOf(module, resource);
  const ir::TypeId type = dxil::IsTyped(resource.kind) ? dxil::HlslTypeOf(module, resource) : ir::TypeId();
  const ir::TypeId element = type ? module.types.MemberAt(type, 0) : ir::TypeId();
  if (element && module.types.BitsOf(module.types.ScalarOf(element)) == kCellBits) properties.component_count *= 2;
  return properties;
}

}  // namespace dxilkit::interp
