#include "passes/lower/intrinsic_table.h"

#include <numbers>

#include "passes/lower/expansions.h"
#include "passes/support/ir_names.h"

namespace dxilkit::passes {
namespace {

using dxil::Op;
using dxil::SignedOpKind;
using dxil::WaveOpKind;
using ir::Intrinsic;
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

template <WaveOpKind kKind, SignedOpKind kSign>
Value WaveReduce(OpBuilder& math, Scalars in) {
  return math.Op(Op::kWaveActiveOp,
                 {in[0], math.Int8(static_cast<uint32_t>(kKind)), math.Int8(static_cast<uint32_t>(kSign))});
}

constexpr IntrinsicRow Optional(IntrinsicRow row) {
  row.is_optional = true;
  return row;
}

#define DXILKIT_LANE(expression) \
  .for_lane = [](OpBuilder& math, [[maybe_unused]] Scalars in) -> Value { return expression; }
#define DXILKIT_WHOLE(expression) .for_whole = [](OpBuilder& math, Scalars in) -> Values { return {expression}; }

// clang-format off
constexpr IntrinsicRow kRows[] = {
    {{"dx.thread.id.in.group", "*:i"}, Op::kThreadIdInGroup},  // Before the family that its name begins with.
    {{"dx.thread.id", "*:i"}, Op::kThreadId},
    {{"dx.group.id", "*:i"}, Op::kGroupId},
    {{"dx.flattened.thread.id.in.group", "*:"}, Op::kFlattenedThreadIdInGroup},
    {.intrinsic = {"dx.group.memory.barrier.with.group.sync", "*:"}, DXILKIT_LANE(math.Op(Op::kBarrier, {math.Int32(
        static_cast<uint32_t>(dxil::BarrierMode::kSyncThreadGroup) | static_cast<uint32_t>(dxil::BarrierMode::kTGSMFence))}))},

    {{"dx.wave.active.countbits", "*:i"}, Op::kWaveAllBitCount},
    {{"dx.wave.all", "*:i"}, Op::kWaveAllTrue},
    {{"dx.wave.any", "*:i"}, Op::kWaveAnyTrue},
    {{"dx.wave.get.lane.count", "*:"}, Op::kWaveGetLaneCount},
    {{"dx.wave.getlaneindex", "*:"}, Op::kWaveGetLaneIndex},
    {{"dx.wave.is.first.lane", "*:"}, Op::kWaveIsFirstLane},
    {{"dx.wave.readlane", "*:xs"}, Op::kWaveReadLaneAt},
    {.intrinsic = {"dx.wave.reduce.sum", "*:x"}, .for_lane = WaveReduce<WaveOpKind::kSum, SignedOpKind::kSigned>},
    {.intrinsic = {"dx.wave.reduce.usum", "*:i"}, .for_lane = WaveReduce<WaveOpKind::kSum, SignedOpKind::kUnsigned>},
    {.intrinsic = {"dx.wave.reduce.min", "*:x"}, .for_lane = WaveReduce<WaveOpKind::kMin, SignedOpKind::kSigned>},
    {.intrinsic = {"dx.wave.reduce.umin", "*:i"}, .for_lane = WaveReduce<WaveOpKind::kMin, SignedOpKind::kUnsigned>},
    {.intrinsic = {"dx.wave.reduce.max", "*:x"}, .for_lane = WaveReduce<WaveOpKind::kMax, SignedOpKind::kSigned>},
    {.intrinsic = {"dx.wave.reduce.umax", "*:i"}, .for_lane = WaveReduce<WaveOpKind::kMax, SignedOpKind::kUnsigned>},
    {.intrinsic = {"dx.wave.ballot", "*:i"}, .for_whole = expand::Ballot},
    {{"dx.discard", "v:i"}, Op::kDiscard},
    {{"dx.ddx.coarse", "*:f"}, Op::kDerivCoarseX},
    {{"dx.ddy.coarse", "*:f"}, Op::kDerivCoarseY},
    {{"dx.ddx.fine", "*:f"}, Op::kDerivFineX},
    {{"dx.ddy.fine", "*:f"}, Op::kDerivFineY},

    {InfoOf(Intrinsic::kAcos), Op::kAcos},
    {InfoOf(Intrinsic::kAsin), Op::kAsin},
    {InfoOf(Intrinsic::kAtan), Op::kAtan},
    {InfoOf(Intrinsic::kCeil), Op::kRound_pi},
    {InfoOf(Intrinsic::kCos), Op::kCos},
    {InfoOf(Intrinsic::kCosh), Op::kHcos},
    {InfoOf(Intrinsic::kExp2), Op::kExp},
    {InfoOf(Intrinsic::kFAbs), Op::kFAbs},
    {InfoOf(Intrinsic::kFloor), Op::kRound_ni},
    {InfoOf(Intrinsic::kFMulAdd), Op::kFMad},
    {InfoOf(Intrinsic::kLog2), Op::kLog},
    {InfoOf(Intrinsic::kMaxNum), Op::kFMax},
    {InfoOf(Intrinsic::kMinNum), Op::kFMin},
    {InfoOf(Intrinsic::kNearbyInt), Op::kRound_ne},
    {InfoOf(Intrinsic::kRint), Op::kRound_ne},
    {InfoOf(Intrinsic::kRoundEven), Op::kRound_ne},
    {InfoOf(Intrinsic::kSin), Op::kSin},
    {InfoOf(Intrinsic::kSinh), Op::kHsin},
    {InfoOf(Intrinsic::kSqrt), Op::kSqrt},
    {InfoOf(Intrinsic::kTan), Op::kTan},
    {InfoOf(Intrinsic::kTanh), Op::kHtan},
    {InfoOf(Intrinsic::kTrunc), Op::kRound_z},
    {{"dx.asdouble", "*:ii"}, Op::kMakeDouble},
    {{"dx.dot2add", "*:rffff"}, Op::kDot2AddHalf},
    {{"dx.frac", "*:f"}, Op::kFrc},
    {{"dx.legacyf16tof32", "*:i"}, Op::kLegacyF16ToF32},
    {{"dx.legacyf32tof16", "*:f"}, Op::kLegacyF32ToF16},
    {{"dx.rsqrt", "*:f"}, Op::kRsqrt},
    {{"dx.saturate", "*:f"}, Op::kSaturate},
    {.intrinsic = InfoOf(Intrinsic::kAtan2), .for_lane = expand::Atan2},
    {.intrinsic = InfoOf(Intrinsic::kExp), DXILKIT_LANE(math.Op(Op::kExp, {math.Scale(in[0], 1 / ln2)}))},
    {.intrinsic = InfoOf(Intrinsic::kExp10), DXILKIT_LANE(math.Op(Op::kExp, {math.Scale(in[0], ln10 / ln2)}))},
    {.intrinsic = InfoOf(Intrinsic::kFma), DXILKIT_LANE(math.Op(math.TypeOf(in[0]) == ir::kDouble ? Op::kFma : Op::kFMad, in))},
    {.intrinsic = InfoOf(Intrinsic::kLdexp), .for_lane = expand::ScaleByPowerOfTwo},
    {.intrinsic = InfoOf(Intrinsic::kLog), DXILKIT_LANE(math.Scale(math.Op(Op::kLog, in), ln2))},
    {.intrinsic = InfoOf(Intrinsic::kLog10), DXILKIT_LANE(math.Scale(math.Op(Op::kLog, in), ln2 / ln10))},
    {.intrinsic = InfoOf(Intrinsic::kPow), .for_lane = expand::Power},
    {.intrinsic = InfoOf(Intrinsic::kPowI), .for_lane = expand::IntegerPower},
    {.intrinsic = InfoOf(Intrinsic::kRound), .for_lane = expand::RoundAway},
    {.intrinsic = {"dx.cross", "*:ff"}, .for_whole = expand::Cross},
    {.intrinsic = {"dx.degrees", "*:f"}, DXILKIT_LANE(math.Scale(in[0], kDegreesPerRadian))},
    {.intrinsic = {"dx.dot2", "f:ffff"}, DXILKIT_WHOLE(expand::Dot(math, Op::kFMad, in))},
    {.intrinsic = {"dx.dot3", "f:ffffff"}, DXILKIT_WHOLE(expand::Dot(math, Op::kFMad, in))},
    {.intrinsic = {"dx.dot4", "f:ffffffff"}, DXILKIT_WHOLE(expand::Dot(math, Op::kFMad, in))},
    {.intrinsic = {"dx.fdot", "*:ff"}, DXILKIT_WHOLE(expand::Dot(math, Op::kFMad, in))},
    {.intrinsic = {"dx.isinf", "*:f"}, .for_lane = expand::IsInfinite},
    {.intrinsic = {"dx.isnan", "*:f"}, .for_lane = expand::IsNan},
    {.intrinsic = {"dx.lerp", "*:fff"}, .for_lane = expand::Lerp},
    {.intrinsic = {"dx.nclamp", "*:fff"}, DXILKIT_LANE(Clamp(math, Op::kFMax, Op::kFMin, in))},
    {.intrinsic = {"dx.normalize", "*:f"}, .for_whole = expand::Normalize},
    {.intrinsic = {"dx.radians", "*:f"}, DXILKIT_LANE(math.Scale(in[0], 1 / kDegreesPerRadian))},
    {.intrinsic = {"dx.sign", "*:x"}, .for_lane = expand::Sign},
    {.intrinsic = {"dx.splitdouble", "*:f"}, .for_whole = expand::SplitDouble},
    {.intrinsic = {"dx.step", "*:ff"}, DXILKIT_LANE(math.Select(math.Compare(ir::Predicate::kOlt, in[1], in[0]), math.Number(in[0], 0), math.Number(in[0], 1)))},

    {{"dx.dot4add.i8packed", "*:iii"}, Op::kDot4AddI8Packed},
    {{"dx.dot4add.u8packed", "*:iii"}, Op::kDot4AddU8Packed},
    {{"dx.firstbitlow", "*:i"}, Op::kFirstbitLo},
    {{"dx.firstbitshigh", "*:i"}, Op::kFirstbitSHi},
    {{"dx.firstbituhigh", "*:i"}, Op::kFirstbitHi},
    {{"dx.imad", "*:iii"}, Op::kIMad},
    {{"dx.umad", "*:iii"}, Op::kUMad},
    {.intrinsic = {"dx.all", "*:x"}, DXILKIT_WHOLE(expand::AllOrAny(math, ir::Opcode::kAnd, in))},
    {.intrinsic = {"dx.any", "*:x"}, DXILKIT_WHOLE(expand::AllOrAny(math, ir::Opcode::kOr, in))},
    {.intrinsic = {"dx.sclamp", "*:iii"}, DXILKIT_LANE(Clamp(math, Op::kIMax, Op::kIMin, in))},
    {.intrinsic = {"dx.uclamp", "*:iii"}, DXILKIT_LANE(Clamp(math, Op::kUMax, Op::kUMin, in))},
    {.intrinsic = {"dx.sdot", "*:ii"}, DXILKIT_WHOLE(expand::Dot(math, Op::kIMad, in))},
    {.intrinsic = {"dx.udot", "*:ii"}, DXILKIT_WHOLE(expand::Dot(math, Op::kUMad, in))},
    Optional({InfoOf(Intrinsic::kBitReverse), Op::kBfrev}),
    Optional({InfoOf(Intrinsic::kSMax), Op::kIMax}),
    Optional({InfoOf(Intrinsic::kSMin), Op::kIMin}),
    Optional({InfoOf(Intrinsic::kUMax), Op::kUMax}),
    Optional({InfoOf(Intrinsic::kUMin), Op::kUMin}),
    Optional({.intrinsic = InfoOf(Intrinsic::kAbs), DXILKIT_LANE(math.Op(Op::kIMax, {in[0], math.Sub(math.Number(in[0], 0), in[0])}))}),
    Optional({.intrinsic = InfoOf(Intrinsic::kCtlz), DXILKIT_LANE(CountZeros(math, Op::kFirstbitHi, in))}),
    Optional({.intrinsic = InfoOf(Intrinsic::kCtpop), DXILKIT_LANE(AsWide(math, math.Op(Op::kCountbits, in), in[0]))}),
    Optional({.intrinsic = InfoOf(Intrinsic::kCttz), DXILKIT_LANE(CountZeros(math, Op::kFirstbitLo, in))}),
};
// clang-format on

#undef DXILKIT_WHOLE
#undef DXILKIT_LANE

}  // namespace

const IntrinsicRow* FindIntrinsicRow(std::string_view function_name) {
  for (const IntrinsicRow& row : kRows) {
    if (ir::IsIntrinsic(function_name, row.intrinsic.family)) return &row;
  }
  return nullptr;
}

}  // namespace dxilkit::passes
