; What all calls of operations share. tests/tools/rules_test.py describes the format.

; CASE cs_6_0 opcodes
declare void @dx.op.reserved(i32)
  %opcode = add i32 6, 0
  call float @dx.op.unary.f32(i32 6, float 1.0)
  call float @dx.op.unary.f32(i32 %opcode, float 1.0) ; ERROR: Instr.OpConst
  call float @dx.op.unary.f32(i32 9999, float 1.0) ; ERROR: Instr.IllegalDXILOpCode
  call void @dx.op.reserved(i32 226) ; WARNING: Strict.EnumValue
  call void @dx.op.nop(i32 -2147483648) ; ERROR: Instr.ExpDXILOpCodeRequiresExpSM
  call void @dx.op.discard(i32 82, i1 true) ; ERROR: Sm.Opcode
  call i32 @dx.op.dot4AddPacked.i32(i32 163, i32 0, i32 0, i32 0) ; ERROR: Sm.Opcode

; CASE cs_6_0 declarations
declare i32 @dx.op.unary.i32(i32, i32)
declare float @dx.op.mine.f32(i32, float)
  call i32 @dx.op.unary.i32(i32 30, i32 1)
  call i32 @dx.op.unary.i32(i32 13, i32 1) ; ERROR: Instr.Oload
  call float @dx.op.mine.f32(i32 13, float 1.0) ; ERROR: Instr.IllegalDXILOpFunction
  call i32 @dx.op.unary.i32(i32 37, i32 1) ; ERROR: Instr.IllegalDXILOpFunction, Instr.CallOload

; CASE ps_6_0 infinities
  call float @dx.op.unary.f32(i32 13, float 0x7FF0000000000000)
  call float @dx.op.unary.f32(i32 23, float 0x7FF0000000000000) ; ERROR: Instr.NoIndefiniteLog
  call float @dx.op.unary.f32(i32 16, float 0x7FF0000000000000) ; ERROR: Instr.NoIndefiniteAsin
  call float @dx.op.unary.f32(i32 15, float 0xFFF0000000000000) ; ERROR: Instr.NoIndefiniteAcos
  call float @dx.op.unary.f32(i32 83, float 0x7FF0000000000000) ; ERROR: Instr.NoIndefiniteDsxy

; CASE ps_6_8 testing a half too early
FLAGS 32
  call i1 @dx.op.isSpecialFloat.f32(i32 8, float 1.0)
  call i1 @dx.op.isSpecialFloat.f16(i32 8, half 1.0) ; ERROR: Sm.IsSpecialFloat

; CASE ps_6_9 testing a half
FLAGS 32
  call i1 @dx.op.isSpecialFloat.f16(i32 8, half 1.0)

; CASE cs_6_0 arguments that DXC's validator does not look at
FLAGS 524288
  call i32 @dx.op.threadId.i32(i32 93, i32 2)
  call i32 @dx.op.threadId.i32(i32 93, i32 3) ; WARNING: Strict.EnumValue
  call float @dx.op.unary.f32(i32 13, float undef) ; WARNING: Suspect.UndefinedOperand
  call i32 @dx.op.waveActiveBit.i32(i32 120, i32 1, i8 2)
  call i32 @dx.op.waveActiveBit.i32(i32 120, i32 1, i8 3) ; WARNING: Strict.EnumValue

; CASE cs_6_6 an argument that must be a constant
FLAGS 1073741824
  %varies = icmp eq i32 1, 2
  call %dx.types.Handle @dx.op.createHandleFromHeap(i32 218, i32 0, i1 false, i1 false)
  call %dx.types.Handle @dx.op.createHandleFromHeap(i32 218, i32 0, i1 false, i1 %varies) ; WARNING: Strict.ConstantArgument

; CASE cs_6_0 a result with the right name and other fields
%dx.types.twoi32 = type { i32, float }
  call %dx.types.twoi32 @dx.op.binaryWithTwoOuts.i32(i32 41, i32 1, i32 2) ; WARNING: Strict.Type

; CASE cs_6_6 a result whose first field points to its overload
%dx.types.fouri32 = type { i32*, i32, i32, i32 }
  call %dx.types.fouri32 @dx.op.unpack4x8.i32(i32 219, i8 0, i32 1) ; WARNING: Strict.Type

; CASE lib_6_3 two declarations of one overload on a struct
%S = type { i32 }
@s = external constant %S
SAMPLER !{i32 0, %S* @s, !"s", i32 0, i32 0, i32 1, i32 0, null}
  %s = load %S, %S* @s
  call %dx.types.Handle @dx.op.createHandleForLib.S(i32 160, %S %s)
  call %dx.types.Handle @dx.op.createHandleForLib.T(i32 160, %S %s) ; ERROR: Instr.Oload
