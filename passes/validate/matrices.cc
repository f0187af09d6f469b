// The rules for the linear algebra of shader model 6.10.
#include <algorithm>

#include "ir/dxil/ops/op_types.h"
#include "ir/support/bits.h"
#include "passes/validate/op_call.h"

namespace dxilkit::passes {
namespace {

using Matrix = MatrixRules::Matrix;

enum MatrixUse : uint32_t { kUseA, kUseB, kUseAccumulator };
enum MatrixScope : uint32_t { kThreadScope, kWaveScope, kGroupScope };
enum MatrixLayout : uint32_t { kByRows, kByColumns, kForOuterProduct = 4, kForOuterProductTransposed };

constexpr size_t kResult = 0;  // In place of the opcode.

void CheckComponentType(const OpCall& call, dxil::ComponentType type, std::string_view holder) {
  using enum dxil::ComponentType;
  if ((type >= kI16 && type <= kF64) || (type >= kI8 && type <= kBFloat16)) return;
  call.Fail(Rule::kInstrLinAlgIllegalComponentType, "{} has the component type {}, not 2 to 10 or 19 to 23", holder,
            Number(type));
}

// Narrow values are packed into words.
uint32_t ValuesPerLane(dxil::ComponentType type) {
  using enum dxil::ComponentType;
  return type >= kI16 && type <= kF64 ? 1 : type == kBFloat16 ? 2 : 4;
}

// One call, with the matrix at each of its first places.
class MatrixCall {
 public:
  explicit MatrixCall(const OpCall& call) : call_(call), types_(call.subject.module.types) {}

  // Says whether each matrix has a record.
  bool FindMatrices(const HashMap<TypeId, Matrix>& known) {
    bool is_complete = true;
    for (size_t place = 0; place < call_.inst.argument_count(); ++place) {
      if (place != kResult) call_.NeedValue(place, Rule::kInstrNoReadingUninitialized);
      const auto found = known.find(TypeAt(place));
      if (found == known.end()) {
        if (!call_.subject.module.strings[types_[TypeAt(place)].name].starts_with(dxil::kMatrixTypePrefix)) continue;
        call_.Fail(Rule::kInstrLinAlgMetadataMissing, "{} has no record in !{}", call_.subject.Spell(TypeAt(place)),
                   dxil::kTargetTypesName);
        is_complete = false;
        continue;
      }
      CheckShape(place, found->second);
      if (place < matrices_.size()) matrices_[place] = found->second;
    }
    return is_complete;
  }

  void Check() const {
    switch (call_.info.op) {
      case Op::kLinAlgMatrixLength:
      case Op::kLinAlgMatrixGetCoordinate:
      case Op::kLinAlgMatrixGetElement:
        return NeedShared({1});
      case Op::kLinAlgFillMatrix:
        return NeedShared({kResult});
      case Op::kLinAlgMatrixSetElement:
        return NeedShared({kResult, 1});
      case Op::kLinAlgCopyConvertMatrix:
        NeedShared({kResult, 1});
        return NeedAlike(1, /*is_transposed=*/call_.NeedConstant(2) == 1);
      case Op::kLinAlgMatrixAccumulate:
        return CheckSum();
      case Op::kLinAlgMatrixMultiply:
        return CheckProduct({kResult}, Rule::kInstrLinAlgMatrixScopeMustMatch3);
      case Op::kLinAlgMatrixMultiplyAccumulate:
        return CheckProduct({kResult, 3}, Rule::kInstrLinAlgMatrixScopeMustMatch4);
      case Op::kLinAlgMatVecMul:
      case Op::kLinAlgMatVecMulAdd:
        return CheckVectorProduct();
      case Op::kLinAlgMatrixLoadFromDescriptor:
        return CheckBufferTransfer(kResult, /*buffer=*/1);
      case Op::kLinAlgMatrixStoreToDescriptor:
      case Op::kLinAlgMatrixAccumulateToDescriptor:
        return CheckBufferTransfer(1, /*buffer=*/2);
      default:
        return;
    }
  }

 private:
  TypeId TypeAt(size_t place) const { return place == kResult ? call_.inst.type() : call_.inst.operand_type(place); }
  std::string NameAt(size_t place) const { return place == kResult ? "the result" : call_.Name(place); }

  void CheckShape(size_t place, const Matrix& matrix) const {
    CheckComponentType(call_, matrix.component_type, NameAt(place));
    const uint32_t inner = matrix.use == kUseA ? matrix.columns : matrix.rows;
    const auto [least, most] = matrix.scope == kGroupScope ? std::pair(1U, 1024U) : std::pair(4U, 128U);
    if (matrix.use != kUseAccumulator && (inner < least || inner > most))
      call_.Fail(Rule::kInstrLinAlgIllegalKDim, "{} has a K of {}, not from {} to {}", NameAt(place), inner, least,
                 most);
  }

  bool IsShared(size_t place) const {
    return matrices_[place].scope == kWaveScope || matrices_[place].scope == kGroupScope;
  }

  void NeedShared(std::initializer_list<size_t> places) const {
    for (const size_t place : places) {
      if (IsShared(place)) continue;
      call_.Fail(Rule::kInstrLinAlgMatrixScopeMismatch2, "{} has scope {}, not 1 (wave) or 2 (thread group)",
                 NameAt(place), matrices_[place].scope);
    }
  }

  void NeedUse(size_t place, MatrixUse use) const {
    constexpr std::string_view kUses[] = {"A", "B", "accumulator"};
    if (matrices_[place].use == use) return;
    call_.Fail(Rule::kInstrLinAlgMatrixUseMismatch, "{} has use {}, not {} ({})", NameAt(place), matrices_[place].use,
               Number(use), kUses[use]);
  }

  // Like the result.
  void NeedAlike(size_t place, bool is_transposed) const {
    const Matrix& result = matrices_[kResult];
    Matrix source = matrices_[place];
    if (is_transposed) std::swap(source.rows, source.columns);
    if (source.scope == result.scope && source.rows == result.rows && source.columns == result.columns) return;
    call_.Fail(Rule::kInstrLinAlgMatrix2PartsMustMatch,
               "{} gives {} x {} in scope {}, but the result is {} x {} in scope {}", NameAt(place), source.rows,
               source.columns, source.scope, result.rows, result.columns, result.scope);
  }

  void CheckSum() const {
    if (TypeAt(kResult) != TypeAt(1))
      call_.Fail(Rule::kInstrLinAlgMatrixNotExactMatch, "the result must have the type of {}", NameAt(1));
    NeedUse(kResult, kUseAccumulator);
    if (matrices_[2].use > kUseB)
      call_.Fail(Rule::kInstrLinAlgMatrixUseMismatch2, "{} has use {}, not 0 (A) or 1 (B)", NameAt(2),
                 matrices_[2].use);
    NeedShared({kResult, 2});
    NeedAlike(2, /*is_transposed=*/false);
  }

  void CheckProduct(std::initializer_list<size_t> accumulators, Rule scope_rule) const {
    const Matrix& a = matrices_[1];
    const Matrix& b = matrices_[2];
    NeedUse(1, kUseA);
    NeedUse(2, kUseB);
    NeedShared({1, 2});
    NeedShared(accumulators);
    if (a.columns != b.rows)
      call_.Fail(Rule::kInstrLinAlgMatrixMatrixKDimMustMatch, "A has {} columns, but B has {} rows", a.columns, b.rows);
    bool has_one_scope = a.scope == b.scope;
    for (const size_t place : accumulators) {
      const Matrix& sum = matrices_[place];
      NeedUse(place, kUseAccumulator);
      has_one_scope &= sum.scope == a.scope;
      if (sum.rows == a.rows && sum.columns == b.columns) continue;
      call_.Fail(Rule::kInstrLinAlgMatrixMatrixResDimMustMatch, "{} is {} x {}, but the product is {} x {}",
                 NameAt(place), sum.rows, sum.columns, a.rows, b.columns);
    }
    if (!has_one_scope) call_.Fail(scope_rule, "its matrices must all have one scope");
  }

  void CheckVectorProduct() const {
    constexpr size_t kIsSigned = 2, kInput = 3, kInterpretation = 4, kBias = 5;
    const Matrix& matrix = matrices_[1];
    if (matrix.scope != kThreadScope)
      call_.Fail(Rule::kInstrLinAlgMatrixScopeMismatch, "{} has scope {}, not 0 (thread)", NameAt(1), matrix.scope);
    NeedUse(1, kUseA);
    const auto need_lanes = [&](size_t place, uint64_t lanes, Rule rule) {
      if (types_.LanesOf(TypeAt(place)) == lanes) return;
      call_.Fail(rule, "{} has {} lanes, but a matrix of {} x {} calls for {}", NameAt(place),
                 types_.LanesOf(TypeAt(place)), matrix.rows, matrix.columns, lanes);
    };
    if (const std::optional<uint64_t> interpretation = call_.NeedConstant(kInterpretation)) {
      const auto type = static_cast<dxil::ComponentType>(*interpretation);
      CheckComponentType(call_, type, NameAt(kInput));
      need_lanes(kInput, RoundUp(matrix.columns, ValuesPerLane(type)) / ValuesPerLane(type),
                 Rule::kInstrLinAlgMatrixDimKVecKMismatch);
    }
    need_lanes(kResult, matrix.rows, Rule::kInstrLinAlgMatrixDimVectorMismatch);
    const TypeId lane = types_.ScalarOf(TypeAt(kResult));
    if (call_.NeedConstant(kIsSigned) == 0 && types_.IsFloat(lane))
      call_.Fail(Rule::kInstrLinAlgMatrixUnsignedFloatTypeNotAllowed, "{} must be true for a result of floats",
                 NameAt(kIsSigned));
    if (call_.info.op != Op::kLinAlgMatVecMulAdd) return;
    need_lanes(kBias, matrix.rows, Rule::kInstrLinAlgMatrixDimVectorMismatch);
    if (types_.ScalarOf(TypeAt(kBias)) != lane)
      call_.Fail(Rule::kInstrLinAlgMatrixOutputBiasVecMismatch, "the bias must have lanes of {}, as the result has",
                 call_.subject.Spell(lane));
  }

  // The buffer is followed by an offset, a stride, a layout and an alignment.
  void CheckBufferTransfer(size_t place, size_t buffer) const {
    constexpr uint64_t kUnit = 128;
    const std::optional<uint64_t> layout = call_.NeedConstant(buffer + 3);
    if (!layout) return;
    CheckLayout(place, *layout, /*stride=*/buffer + 2);
    const std::optional<uint64_t> alignment = call_.NeedConstant(buffer + 4);
    if (alignment == 0) call_.Fail(Rule::kInstrParamMinimumValue, "{} must be at least {}", NameAt(buffer + 4), kUnit);
    if (alignment.value_or(0) % kUnit != 0)
      call_.Fail(Rule::kInstrParamMultiple, "{} is {}, which is no multiple of {}", NameAt(buffer + 4), *alignment,
                 kUnit);

    const bool is_load = place == kResult;
    const std::optional<dxil::ResourceProperties>& handle = call_.handles[buffer];
    if (!handle || (is_load && matrices_[place].scope != kThreadScope)) return;
    if (handle->kind == dxil::ResourceKind::kRawBuffer && handle->is_uav != is_load) return;
    call_.Fail(is_load ? Rule::kInstrLinAlgMatrixLoadThreadRequiresBAB : Rule::kInstrLinAlgMatrixRequiresRWBAB,
               "{} must be {}", NameAt(buffer), is_load ? "a read-only ByteAddressBuffer" : "an RWByteAddressBuffer");
  }

  void CheckLayout(size_t place, uint64_t layout, size_t stride) const {
    const bool is_plain = layout == kByRows || layout == kByColumns;
    if (call_.info.op == Op::kLinAlgMatrixStoreToDescriptor) {
      if (!is_plain)
        call_.Fail(Rule::kInstrLinAlgMatrixRequiresLayout2, "the layout is {}, not 0 (rows) or 1 (columns)", layout);
      return NeedShared({place});
    }
    if (IsShared(place) && !is_plain)
      call_.Fail(Rule::kInstrLinAlgMatrixScopeReqLayout2,
                 "the layout is {}, but a shared matrix needs 0 (rows) or 1 (columns)", layout);
    if (!is_plain && call_.NeedConstant(stride).value_or(0) != 0)
      call_.Fail(Rule::kInstrLinAlgMatrixLayoutReqStride, "with layout {}, the stride must be 0", layout);
    if (call_.info.op != Op::kLinAlgMatrixAccumulateToDescriptor) return;
    NeedUse(place, kUseAccumulator);
    if (matrices_[place].scope == kThreadScope && layout != kForOuterProduct && layout != kForOuterProductTransposed)
      call_.Fail(Rule::kInstrLinAlgMatrixScopeReqLayout2,
                 "the layout is {}, but a thread's matrix needs 4 or 5 (outer product)", layout);
  }

  const OpCall& call_;
  const ir::TypePool& types_;
  std::array<Matrix, 4> matrices_;
};

}  // namespace

// A record is a value of the type, then five integers. Others are passed over, so their types count as missing.
MatrixRules::MatrixRules(const Subject& subject) {
  const ir::Module& module = subject.module;
  for (const ir::MdId record : module.Named(dxil::kTargetTypesName)) {
    const absl::Span<const ir::MdId> operands = module.metadata.operands(record).span();
    if (operands.size() != 6 || !module.metadata.value(operands[0]) ||
        !std::all_of(operands.begin() + 1, operands.end(),
                     [&](ir::MdId field) { return module.AsUnsigned(field).has_value(); })) {
      continue;
    }
    const auto field = [&](size_t index) { return static_cast<uint32_t>(*module.AsUnsigned(operands[index])); };
    matrices_.try_emplace(module.TypeOf(module.metadata.value(operands[0])),
                          Matrix{static_cast<dxil::ComponentType>(field(1)), field(2), field(3), field(4), field(5)});
  }
}

void MatrixRules::Check(const OpCall& call) const {
  if (!call.info.name().starts_with("LinAlg")) return;
  MatrixCall matrix_call(call);
  if (matrix_call.FindMatrices(matrices_)) matrix_call.Check();
}

}  // namespace dxilkit::passes
