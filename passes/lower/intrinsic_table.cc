#include "passes/lower/intrinsic_table.h"

#include <numbers>

#include "ir/intrinsics.h"
#include "passes/lower/expansions.h"

namespace dxilkit::passes {
namespace {

using dxil::Op;
using ir::Value;
using ir::Values;
using std::numbers::ln10;
using std::numbers::ln2;
using Scalars = IntrinsicRow::Scalars;

constexpr double kDegreesPerRadian = 180 / std::numbers::pi;

Value Clamp(OpBuilder& math, Op at_least, Op at_most, Scalars in) {
  return math.Op(at_most, {math.Op(at_least, {in[0], in[1]}), in[2]});
}

// The operations that count bits give an i32 for every width.
Value AsWide(OpBuilder& math, Value count, Value like) {
  return math.builder().ResizeInt(count, math.TypeOf(like), false);
}

// Where no bit is set, `op` gives -1 and LLVM the width or poison.
Value CountZeros(OpBuilder& math, Op op, Scalars in) {
  const Value count = math.Op(op, {in[0]});
  return AsWide(
      math, math.module().IsZero(in[1]) ? math.Op(Op::kUMin, {count, math.Int32(math.WidthOf(in[0]))}) : count, in[0]);
}

constexpr IntrinsicRow Optional(IntrinsicRow row) {
  row.is_optional = true;
  return row;
}

#define DXILKIT_LANE(expression) \
  .for_lane = [](OpBuilder& math, [[maybe_unused]] Scalars in) -> Value { return expression; }
#define DXILKIT_WHOLE(expression) .for_whole = [](OpBuilder& math, Scalars in) -> Values { return {expression}; }
#define DXILKIT_ROW(name, letters, ...) \
  IntrinsicRow { .family = (name), .parameters = (letters), __VA_ARGS__ }

// clang-format off
constexpr IntrinsicRow kRows[] = {
    {"dx.thread.id.in.group", "i", Op::kThreadIdInGroup},  // Before the family that its name begins with.
    {"dx.thread.id", "i", Op::kThreadId},
    {"dx.group.id", "i", Op::kGroupId},
    {"dx.flattened.thread.id.in.group", "", Op::kFlattenedThreadIdInGroup},
    DXILKIT_ROW("dx.group.memory.barrier.with.group.sync", "", DXILKIT_LANE(math.Op(Op::kBarrier, {math.Int32(
        static_cast<uint32_t>(dxil::BarrierMode::kSyncThreadGroup) | static_cast<uint32_t>(dxil::BarrierMode::kTGSMFence))}))),

    {"dx.wave.active.countbits", "i", Op::kWaveAllBitCount},
    {"dx.wave.all", "i", Op::kWaveAllTrue},
    {"dx.wave.any", "i", Op::kWaveAnyTrue},
    {"dx.wave.get.lane.count", "", Op::kWaveGetLaneCount},
    {"dx.wave.getlaneindex", "", Op::kWaveGetLaneIndex},
    {"dx.wave.is.first.lane", "", Op::kWaveIsFirstLane},
    {"dx.wave.readlane", "xn", Op::kWaveReadLaneAt},
    // The constants are a WaveOpKind and a SignedOpKind.
    {"dx.wave.reduce.sum", "x", Op::kWaveActiveOp, "00"},
    {"dx.wave.reduce.usum", "i", Op::kWaveActiveOp, "01"},
    {"dx.wave.reduce.min", "x", Op::kWaveActiveOp, "20"},
    {"dx.wave.reduce.umin", "i", Op::kWaveActiveOp, "21"},
    {"dx.wave.reduce.max", "x", Op::kWaveActiveOp, "30"},
    {"dx.wave.reduce.umax", "i", Op::kWaveActiveOp, "31"},
    DXILKIT_ROW("dx.wave.ballot", "i", .for_whole = expand::Ballot),
    {"dx.ddx.coarse", "f", Op::kDerivCoarseX},
    {"dx.ddy.coarse", "f", Op::kDerivCoarseY},
    {"dx.ddx.fine", "f", Op::kDerivFineX},
    {"dx.ddy.fine", "f", Op::kDerivFineY},

    {"acos", "f", Op::kAcos},
    {"asin", "f", Op::kAsin},
    {"atan", "f", Op::kAtan},
    {"ceil", "f", Op::kRound_pi},
    {"cos", "f", Op::kCos},
    {"cosh", "f", Op::kHcos},
    {"exp2", "f", Op::kExp},
    {"fabs", "f", Op::kFAbs},
    {"floor", "f", Op::kRound_ni},
    {"fmuladd", "fff", Op::kFMad},
    {"log2", "f", Op::kLog},
    {"maxnum", "ff", Op::kFMax},
    {"minnum", "ff", Op::kFMin},
    {"nearbyint", "f", Op::kRound_ne},
    {"rint", "f", Op::kRound_ne},
    {"roundeven", "f", Op::kRound_ne},
    {"sin", "f", Op::kSin},
    {"sinh", "f", Op::kHsin},
    {"sqrt", "f", Op::kSqrt},
    {"tan", "f", Op::kTan},
    {"tanh", "f", Op::kHtan},
    {"trunc", "f", Op::kRound_z},
    {"dx.asdouble", "ii", Op::kMakeDouble},
    {"dx.dot2add", "rffff", Op::kDot2AddHalf},
    {"dx.frac", "f", Op::kFrc},
    {"dx.legacyf16tof32", "i", Op::kLegacyF16ToF32},
    {"dx.legacyf32tof16", "f", Op::kLegacyF32ToF16},
    {"dx.rsqrt", "f", Op::kRsqrt},
    {"dx.saturate", "f", Op::kSaturate},
    DXILKIT_ROW("atan2", "ff", .for_lane = expand::Atan2),
    DXILKIT_ROW("exp", "f", DXILKIT_LANE(math.Op(Op::kExp, {math.Scale(in[0], 1 / ln2)}))),
    DXILKIT_ROW("exp10", "f", DXILKIT_LANE(math.Op(Op::kExp, {math.Scale(in[0], ln10 / ln2)}))),
    DXILKIT_ROW("fma", "fff", DXILKIT_LANE(math.Op(math.TypeOf(in[0]) == ir::kDouble ? Op::kFma : Op::kFMad, in))),
    DXILKIT_ROW("ldexp", "fn", .for_lane = expand::ScaleByPowerOfTwo),
    DXILKIT_ROW("log", "f", DXILKIT_LANE(math.Scale(math.Op(Op::kLog, in), ln2))),
    DXILKIT_ROW("log10", "f", DXILKIT_LANE(math.Scale(math.Op(Op::kLog, in), ln2 / ln10))),
    DXILKIT_ROW("pow", "ff", .for_lane = expand::Power),
    DXILKIT_ROW("powi", "fn", .for_lane = expand::IntegerPower),
    DXILKIT_ROW("round", "f", .for_lane = expand::RoundAway),
    DXILKIT_ROW("dx.cross", "ff", .for_whole = expand::Cross),
    DXILKIT_ROW("dx.degrees", "f", DXILKIT_LANE(math.Scale(in[0], kDegreesPerRadian))),
    DXILKIT_ROW("dx.fdot", "ff", DXILKIT_WHOLE(expand::Dot(math, Op::kFMad, in))),
    DXILKIT_ROW("dx.isinf", "f", .for_lane = expand::IsInfinite),
    DXILKIT_ROW("dx.isnan", "f", .for_lane = expand::IsNan),
    DXILKIT_ROW("dx.lerp", "fff", .for_lane = expand::Lerp),
    DXILKIT_ROW("dx.nclamp", "fff", DXILKIT_LANE(Clamp(math, Op::kFMax, Op::kFMin, in))),
    DXILKIT_ROW("dx.normalize", "f", .for_whole = expand::Normalize),
    DXILKIT_ROW("dx.radians", "f", DXILKIT_LANE(math.Scale(in[0], 1 / kDegreesPerRadian))),
    DXILKIT_ROW("dx.sign", "x", .for_lane = expand::Sign),
    DXILKIT_ROW("dx.splitdouble", "f", .for_whole = expand::SplitDouble),
    DXILKIT_ROW("dx.step", "ff", DXILKIT_LANE(math.Select(math.Compare(ir::Predicate::kOlt, in[1], in[0]), math.Number(in[0], 0), math.Number(in[0], 1)))),

    {"dx.dot4add.i8packed", "iii", Op::kDot4AddI8Packed},
    {"dx.dot4add.u8packed", "iii", Op::kDot4AddU8Packed},
    {"dx.firstbitlow", "i", Op::kFirstbitLo},
    {"dx.firstbitshigh", "i", Op::kFirstbitSHi},
    {"dx.firstbituhigh", "i", Op::kFirstbitHi},
    {"dx.imad", "iii", Op::kIMad},
    {"dx.umad", "iii", Op::kUMad},
    DXILKIT_ROW("dx.all", "x", DXILKIT_WHOLE(expand::AllOrAny(math, ir::Opcode::kAnd, in))),
    DXILKIT_ROW("dx.any", "x", DXILKIT_WHOLE(expand::AllOrAny(math, ir::Opcode::kOr, in))),
    DXILKIT_ROW("dx.sclamp", "iii", DXILKIT_LANE(Clamp(math, Op::kIMax, Op::kIMin, in))),
    DXILKIT_ROW("dx.uclamp", "iii", DXILKIT_LANE(Clamp(math, Op::kUMax, Op::kUMin, in))),
    DXILKIT_ROW("dx.sdot", "ii", DXILKIT_WHOLE(expand::Dot(math, Op::kIMad, in))),
    DXILKIT_ROW("dx.udot", "ii", DXILKIT_WHOLE(expand::Dot(math, Op::kUMad, in))),
    Optional({"bitreverse", "i", Op::kBfrev}),
    Optional({"smax", "ii", Op::kIMax}),
    Optional({"smin", "ii", Op::kIMin}),
    Optional({"umax", "ii", Op::kUMax}),
    Optional({"umin", "ii", Op::kUMin}),
    Optional(DXILKIT_ROW("abs", "in", DXILKIT_LANE(math.Op(Op::kIMax, {in[0], math.Sub(math.Number(in[0], 0), in[0])})))),
    Optional(DXILKIT_ROW("ctlz", "in", DXILKIT_LANE(CountZeros(math, Op::kFirstbitHi, in)))),
    Optional(DXILKIT_ROW("ctpop", "i", DXILKIT_LANE(AsWide(math, math.Op(Op::kCountbits, in), in[0])))),
    Optional(DXILKIT_ROW("cttz", "in", DXILKIT_LANE(CountZeros(math, Op::kFirstbitLo, in)))),
};
// clang-format on

#undef DXILKIT_ROW
#undef DXILKIT_WHOLE
#undef DXILKIT_LANE

}  // namespace

const IntrinsicRow* FindIntrinsicRow(std::string_view function_name) {
  for (const IntrinsicRow& row : kRows) {
    if (IsIntrinsic(function_name, row.family)) return &row;
  }
  return nullptr;
}

}  // namespace dxilkit::passes
