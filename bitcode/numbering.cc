#include "bitcode/numbering.h"

#include <utility>

#include "absl/base/attributes.h"

namespace dxilkit::bitcode {

using ir::GlobalId;
using ir::MdId;
using ir::Opcode;
using ir::TypeId;
using ir::Value;

constexpr size_t kUsualUses = 256;

Numbering::Numbering(const ir::Module& module)
    : module_(module),
      type_numbers_(module.types.size(), kUnnumbered),
      members_done_(module.types.size()),
      metadata_numbers_(module.metadata.size(), kUnnumbered),
      list_numbers_(module.attributes.list_count()),
      call_is_met_(module.call_info_count()),
      comdat_numbers_(module.comdats.size()),
      global_numbers_(module.global_id_count(), kUnnumbered),
      constant_numbers_(module.constants.size(), kUnnumbered),
      constant_is_met_(module.constants.size()),
      global_is_met_(module.global_id_count()) {
  static constexpr Mark kNever = kUnmet;
  for (size_t kind = 0; kind < is_met_by_kind_.size(); ++kind)
    is_met_by_kind_[kind] = {&kNever, 0, kind >= FlagsIndex(Value().Wrapped())};
  is_met_by_kind_[FlagsIndex(ir::ConstantPool::At(0))] = {constant_is_met_.data(), Value::kMaxIndex, true};
  is_met_by_kind_[FlagsIndex(GlobalId(0))] = {global_is_met_.data(), Value::kMaxIndex};
  types_.reserve(module.types.size());
  metadata_.reserve(module.metadata.size());
  pool_.reserve(module.constants.size());
  size_t inst_ids = 0;
  for (const GlobalId function : module.functions) inst_ids += module[function].body.inst_id_count();
  inst_numbers_.reserve(inst_ids);
  uses_.reserve(inst_ids + kUsualUses);
  MeetGlobals(module.variables);
  MeetGlobals(module.functions);
  MeetGlobals(module.aliases);
  ForEachConstantOfGlobals(module, [this](GlobalId global, Value constant) {
    place_.global = global;
    MeetTypesIn(constant);
    AddToPool(constant);
  });
  place_.global = {};
  MeetType(ir::kMetadataType);
  for (const ir::NamedMetadata& named : module.named_metadata) {
    for (const MdId node : named.operands) MeetNode(node);
  }
  for (const GlobalId function : module.functions) MeetBody(function);
  place_ = {};
  Refuse(ObstacleInHeader(module));
  SortPool();
  value_count_ = module_value_count_ = end_of_constants();
  PointAtTables();
}

ABSL_ATTRIBUTE_NOINLINE void Numbering::Report(const std::string& obstacle) {
  if (!status_.ok()) return;
  place_.message = obstacle;
  status_ = ir::ToStatus(module_, {place_});
}

void Numbering::MeetGlobals(const std::vector<GlobalId>& globals) {
  for (const GlobalId id : globals) {
    const ir::Global& global = module_[id];
    place_.global = id;
    global_numbers_[id.index()] = pool_start_++;
    global_is_met_[id.index()] = kMet;
    MeetType(global.type);
    MeetType(global.value_type);
    MeetAttributes(global.attributes);
    Refuse(ObstacleIn(global));
    if (global.comdat && OrZero(global.comdat) == 0) {
      comdats_.push_back(global.comdat);
      comdat_numbers_[global.comdat.index()] = static_cast<uint32_t>(comdats_.size());
    }
  }
}

void Numbering::MeetBody(GlobalId id) {
  const ir::Global& function = module_[id];
  const ir::Function& body = function.body;
  place_.global = id;
  place_.inst = {};
  MeetAttachments(function.attachments);
  if (body.empty()) return;
  inst_is_met_.assign(body.inst_id_count(), kUnmet);
  is_met_by_kind_[FlagsIndex(ir::InstId(0))] = {inst_is_met_.data(), Value::kMaxIndex};
  const auto start_of = [](const auto& pool) { return Range{static_cast<uint32_t>(pool.size())}; };
  Body found{.uses = start_of(uses_), .insts = start_of(inst_numbers_), .attached = start_of(attached_)};
  uint32_t* const numbers = inst_numbers_.Extend(body.inst_id_count());
  std::fill_n(numbers, body.inst_id_count(), 0);
  const bool has_metadata = body.has_attachments() || body.has_locations();
  uint32_t ordinal = 0;
  uint32_t results = 0;
  MdId last_location;
  for (const ir::BlockId block : body.blocks()) {
    for (ir::InstId at = body[block].first; at; at = body[at].next, ++ordinal) {
      const ir::Inst& inst = body[at];
      place_.inst = at;
      MeetInstruction(function, inst);
      const bool has_result = inst.type != ir::kVoid;
      inst_is_met_[at.index()] = has_result ? kMet : kUnmet;
      numbers[at.index()] = results;
      results += has_result ? 1 : 0;
      if (!has_metadata) continue;
      if (!body.attachments(at).empty()) {
        MeetAttachments(body.attachments(at));
        attached_.push_back({at, ordinal});
      }
      const MdId location = body.location(at);
      if (location && location != last_location) MeetLocation(last_location = location);
    }
    if (!body[block].first) Refuse("a block is empty");
  }
  found.uses.size = start_of(uses_).start - found.uses.start;
  found.insts.size = start_of(inst_numbers_).start - found.insts.start;
  found.attached.size = start_of(attached_).start - found.attached.start;
  found.result_count = results;
  bodies_.push_back(found);
  instruction_count_ += ordinal;
}

inline void Numbering::MeetInstruction(const ir::Global& function, const ir::Inst& inst) {
  if (MayHaveObstacle(inst)) [[unlikely]]
    Refuse(ObstacleIn(inst));
  if (ir::IsTerminator(inst.opcode) == bool{inst.next}) [[unlikely]]
    Refuse("a block must end in its only terminator");
  const absl::Span<const Value> operands = function.body.OperandSpan(inst);
  // The kinds of operands follow no pattern, so nothing here branches on them.
  Value* use = uses_.Extend(operands.size());
  for (const Value& operand : operands) {
    const Flags& flags = is_met_by_kind_[FlagsIndex(operand)];
    *use = operand;
    use += flags.is_listed;
    if (flags.by_index[operand.raw() & flags.index_mask] == kUnmet) [[unlikely]]
      MeetOperand(function, inst, static_cast<size_t>(&operand - operands.data()));
  }
  uses_.CutAt(use);
  MeetType(inst.type);
  if (inst.opcode == Opcode::kCall || inst.opcode == Opcode::kInvoke) {
    if (call_is_met_[inst.extra] == kUnmet) MeetCall(inst.call_info());
  } else if (inst.opcode == Opcode::kGep || inst.opcode == Opcode::kAlloca) {
    MeetType(inst.element_type());
  }
}

inline void Numbering::MeetLocal(const ir::Global& function, Value local) {
  const ir::Inst& definition = function.body[local.inst()];
  if (!definition.label || definition.type == ir::kVoid) [[unlikely]]
    Refuse("an operand is erased or has no value");
  if (!local.is_wrapped()) MeetType(definition.type);
}

ABSL_ATTRIBUTE_NOINLINE void Numbering::MeetOperand(const ir::Global& function, const ir::Inst& inst, size_t index) {
  const Value operand = function.body.OperandSpan(inst)[index];
  if (operand.is_constant_or_global()) return MeetTypesIn(operand);
  if (operand.is_inst() && !operand.is_wrapped()) return MeetLocal(function, operand);
  if (!operand) return Refuse("an operand is missing");
  if (operand.is_block()) {
    if (!function.body[operand.block()].is_placed) Refuse("an operand is a block that is not in the function");
    // To LLVM, the blocks of a phi are not operands.
    if (inst.opcode != Opcode::kPhi) MeetType(ir::kLabel);
    return;
  }
  const bool is_metadata = operand.is_metadata() || operand.is_wrapped();
  const bool is_call = inst.opcode == Opcode::kCall || inst.opcode == Opcode::kInvoke;
  const bool is_parameter = is_call && index < module_.types.parameters(module_[inst.call_info()].function_type).size();
  const TypeId type = module_.TypeOf(function, operand);
  // Only a callee's type tells a reader that a number is one of metadata or of a block.
  if (is_metadata != (is_parameter && (type == ir::kMetadataType || type == ir::kLabel))) {
    Refuse("metadata can only be passed directly, to a parameter of type metadata");
  }
  if (operand.is_inst()) MeetLocal(function, operand);
  if (operand.is_metadata()) MeetMetadata(operand.metadata());
}

void Numbering::MeetCall(ir::CallInfoId call) {
  call_is_met_[call.index()] = kMet;
  const ir::CallInfo info = module_[call];
  MeetType(info.function_type);
  MeetAttributes(info.attributes);
  Refuse(ObstacleIn(info));
}

// The location itself has a record of its own, and no number.
void Numbering::MeetLocation(MdId location) {
  if (!module_.metadata.Is(location, ir::MdKind::kLocation))
    return Refuse("an instruction's !dbg must be a DILocation");
  Refuse(ObstacleIn(module_, location));
  for (const MdId operand : module_.metadata.operands(location)) {
    if (operand) MeetMetadata(operand);
  }
}

void Numbering::MeetAttachments(absl::Span<const ir::Attachment> attachments) {
  for (const ir::Attachment& attachment : attachments) MeetNode(attachment.node);
}

// Members first. Only an identified struct is passed over while it is under way; another type may be entered again
// from inside itself, and then goes on from the member that it had reached.
void Numbering::NumberType(TypeId root) {
  const ir::TypePool& types = module_.types;
  const auto enter = [&](TypeId type) {
    if (types[type].is_identified) type_numbers_[type.index()] = kUnderWay;
    type_stack_.push_back(type);
  };
  for (enter(root); !type_stack_.empty();) {
    const TypeId type = type_stack_.back();
    const Slice<TypeId> members = types.members(type);
    uint32_t& done = members_done_[type.index()];
    while (done < members.size() && (*this)[members[done]] != kUnnumbered) ++done;
    if (done < members.size()) {
      enter(members[done]);
      continue;
    }
    type_stack_.pop_back();
    if ((*this)[type] < kUnderWay) continue;
    type_numbers_[type.index()] = static_cast<uint32_t>(types_.size());
    types_.push_back(type);
    Refuse(ObstacleIn(module_, type));
  }
}

void Numbering::MeetTypesIn(Value constant) {
  if (!constant.is_constant()) {
    const bool is_listed = constant.is_global() && global_numbers_[constant.index()] != kUnnumbered;
    if (!is_listed) Refuse("a global is used that is not in the module");
    return;
  }
  if (std::exchange(constant_is_met_[constant.index()], kMet) == kMet) return;
  const ir::Constant contents = module_.constants[constant];
  MeetType(contents.type);
  if (contents.is_plain()) return;
  for (const Value operand : module_.constants.operands(constant)) MeetTypesIn(operand);
  if (contents.kind == ir::ConstantKind::kExpression && contents.opcode == Opcode::kGep)
    MeetType(contents.element_type());
  if (contents.kind == ir::ConstantKind::kBlockAddress) MeetBlockAddress(constant);
  Refuse(ObstacleIn(module_, constant));
}

void Numbering::MeetBlockAddress(Value address) {
  const GlobalId function = module_.constants.operands(address)[0].global();
  std::vector<uint32_t>& numbers = addressed_blocks_[function];
  if (function && numbers.empty()) {
    numbers.assign(module_[function].body.block_id_count(), kUnnumbered);
    uint32_t next = 0;
    for (const ir::BlockId block : module_[function].body.blocks()) numbers[block.index()] = next++;
  }
  const uint32_t block = module_.constants[address].extra;
  if (block >= numbers.size() || numbers[block] == kUnnumbered) Refuse("a blockaddress names no block");
}

void Numbering::MeetNode(MdId node) {
  if (!module_.metadata.IsNode(node)) return Refuse("named and attached metadata must be nodes");
  MeetMetadata(node);
}

// Operands first, passing over nodes that are under way.
void Numbering::MeetMetadata(MdId root) {
  if (metadata_numbers_[root.index()] != kUnnumbered) return;
  const ir::MetadataPool& pool = module_.metadata;
  const auto enter = [this](MdId id) {
    metadata_numbers_[id.index()] = kUnderWay;
    metadata_stack_.push_back({id});
  };
  for (enter(root); !metadata_stack_.empty();) {
    auto& [id, done] = metadata_stack_.back();
    const Slice<MdId> operands = pool.operands(id);
    while (done < operands.size() && (!operands[done] || metadata_numbers_[operands[done].index()] != kUnnumbered))
      ++done;
    if (done < operands.size()) {
      enter(operands[done]);
      continue;
    }
    place_.node = id;
    if (pool.kind(id) == ir::MdKind::kValue) {
      MeetTypesIn(pool.value(id));
      AddToPool(pool.value(id));
    } else if (pool.kind(id) != ir::MdKind::kString && pool.kind(id) != ir::MdKind::kTuple) {
      Refuse(ObstacleIn(module_, id));
    }
    metadata_numbers_[id.index()] = static_cast<uint32_t>(metadata_.size());
    metadata_.push_back(id);
    metadata_stack_.pop_back();
  }
  place_.node = {};
}

void Numbering::MeetAttributes(ir::AttrListId list) {
  if (!list || OrZero(list) != 0) return;
  lists_.push_back(list);
  list_numbers_[list.index()] = static_cast<uint32_t>(lists_.size());
  for (const ir::AttrSlot group : module_.attributes[list]) {
    if (!group_numbers_.try_emplace(KeyOf(group), static_cast<uint32_t>(groups_.size() + 1)).second) continue;
    groups_.push_back(group);
    Refuse(ObstacleIn(module_, group.set));
  }
}

}  // namespace dxilkit::bitcode
