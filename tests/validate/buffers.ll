; Loads, stores, atomics and counters of buffers. tests/tools/rules_test.py describes the format.

; CASE cs_6_0 constant buffers
%T = type { float }
CBUFFER !{i32 0, %T* undef, !"constants", i32 0, i32 0, i32 1, i32 32, null}
SRV !{i32 0, %T* undef, !"typed", i32 0, i32 0, i32 1, i32 10, i32 0, !{i32 0, i32 9}}
  %constants = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 2, i32 0, i32 0, i1 false)
  %typed = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 0, i32 0, i1 false)
  call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %constants, i32 1)
  call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %constants, i32 2) ; ERROR: Instr.CBufferOutOfBound
  call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %constants, i32 -1) ; WARNING: Suspect.InBounds
  call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %constants, i32 undef) ; WARNING: Suspect.UndefinedOperand
  call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %typed, i32 0) ; ERROR: Instr.CBufferClassForCBufferHandle
  call float @dx.op.cbufferLoad.f32(i32 58, %dx.types.Handle %constants, i32 28, i32 4)
  call float @dx.op.cbufferLoad.f32(i32 58, %dx.types.Handle %constants, i32 32, i32 4) ; ERROR: Instr.CBufferOutOfBound

; CASE cs_6_2 loads
FLAGS 4112
%T = type { float }
SRV !{i32 0, %T* undef, !"raw", i32 0, i32 0, i32 1, i32 11, i32 0, null}
SRV !{i32 1, %T* undef, !"structured", i32 0, i32 1, i32 1, i32 12, i32 0, !{i32 1, i32 4}}
SRV !{i32 2, %T* undef, !"texture", i32 0, i32 2, i32 1, i32 2, i32 0, !{i32 0, i32 9}}
CBUFFER !{i32 0, %T* undef, !"constants", i32 0, i32 0, i32 1, i32 4, null}
  %raw = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 0, i32 0, i1 false)
  %structured = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 1, i32 1, i1 false)
  %texture = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 2, i32 2, i1 false)
  %constants = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 2, i32 0, i32 0, i1 false)
  %loaded = call %dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32 68, %dx.types.Handle %raw, i32 0, i32 undef)
  call %dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32 68, %dx.types.Handle %raw, i32 0, i32 0) ; ERROR: Instr.CoordinateCountForRawTypedBuf
  call %dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32 68, %dx.types.Handle %structured, i32 0, i32 0)
  call %dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32 68, %dx.types.Handle %structured, i32 0, i32 undef) ; ERROR: Instr.CoordinateCountForStructBuf
  call %dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32 68, %dx.types.Handle %texture, i32 0, i32 undef) ; ERROR: Instr.ResourceKindForBufferLoadStore
  call %dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32 68, %dx.types.Handle %constants, i32 0, i32 undef) ; ERROR: Instr.ResourceClassForLoad, Instr.ResourceKindForBufferLoadStore
  %value = extractvalue %dx.types.ResRet.i32 %loaded, 3
  %status = extractvalue %dx.types.ResRet.i32 %loaded, 4
  call i1 @dx.op.checkAccessFullyMapped.i32(i32 71, i32 %status)
  call i1 @dx.op.checkAccessFullyMapped.i32(i32 71, i32 %value) ; ERROR: Instr.CheckAccessFullyMapped
  call %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32 139, %dx.types.Handle %raw, i32 0, i32 undef, i8 1, i32 4)
  call %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32 139, %dx.types.Handle %raw, i32 0, i32 undef, i8 1, i32 %value) ; ERROR: Instr.ConstAlignForRawBuf
  call %dx.types.ResRet.i64 @dx.op.rawBufferLoad.i64(i32 139, %dx.types.Handle %raw, i32 0, i32 undef, i8 1, i32 8) ; ERROR: Sm.64bitRawBufferLoadStore

; CASE cs_6_3 raw loads of 64 bits
FLAGS 16
%T = type { float }
SRV !{i32 0, %T* undef, !"raw", i32 0, i32 0, i32 1, i32 11, i32 0, null}
  %raw = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 0, i32 0, i1 false)
  call %dx.types.ResRet.i64 @dx.op.rawBufferLoad.i64(i32 139, %dx.types.Handle %raw, i32 0, i32 undef, i8 1, i32 8)

; CASE cs_6_0 stores and atomics
FLAGS 16
%T = type { i32 }
SRV !{i32 0, %T* undef, !"input", i32 0, i32 0, i32 1, i32 11, i32 0, null}
UAV !{i32 0, %T* undef, !"raw", i32 0, i32 0, i32 1, i32 11, i1 false, i1 false, i1 false, null}
UAV !{i32 1, %T* undef, !"typed", i32 0, i32 1, i32 1, i32 10, i1 false, i1 false, i1 false, !{i32 0, i32 5}}
  %input = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 0, i32 0, i1 false)
  %raw = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 0, i1 false)
  %typed = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 1, i32 1, i1 false)
  call void @dx.op.bufferStore.i32(i32 69, %dx.types.Handle %raw, i32 0, i32 undef, i32 1, i32 2, i32 undef, i32 undef, i8 3)
  call void @dx.op.bufferStore.i32(i32 69, %dx.types.Handle %raw, i32 0, i32 undef, i32 1, i32 undef, i32 3, i32 undef, i8 5) ; ERROR: Instr.WriteMaskGapForUAV
  call void @dx.op.bufferStore.i32(i32 69, %dx.types.Handle %raw, i32 0, i32 undef, i32 1, i32 2, i32 undef, i32 undef, i8 1) ; ERROR: Instr.WriteMaskMatchValueForUAVStore
  call void @dx.op.bufferStore.i32(i32 69, %dx.types.Handle %raw, i32 0, i32 undef, i32 1, i32 2, i32 undef, i32 undef, i8 7) ; ERROR: Instr.UndefinedValueForUAVStore
  call void @dx.op.bufferStore.i32(i32 69, %dx.types.Handle %input, i32 0, i32 undef, i32 1, i32 2, i32 undef, i32 undef, i8 3) ; ERROR: Instr.ResourceClassForUAVStore
  call void @dx.op.bufferStore.i32(i32 69, %dx.types.Handle %typed, i32 0, i32 undef, i32 1, i32 2, i32 3, i32 4, i8 15)
  call void @dx.op.bufferStore.i32(i32 69, %dx.types.Handle %typed, i32 0, i32 undef, i32 1, i32 2, i32 3, i32 undef, i8 7) ; ERROR: Instr.WriteMaskForTypedUAVStore
  call i32 @dx.op.atomicBinOp.i32(i32 78, %dx.types.Handle %raw, i32 8, i32 0, i32 undef, i32 undef, i32 1)
  call i32 @dx.op.atomicBinOp.i32(i32 78, %dx.types.Handle %raw, i32 9, i32 0, i32 undef, i32 undef, i32 1) ; WARNING: Strict.EnumValue
  call i32 @dx.op.atomicBinOp.i32(i32 78, %dx.types.Handle %input, i32 0, i32 0, i32 undef, i32 undef, i32 1) ; ERROR: Instr.AtomicIntrinNonUAV

; CASE cs_6_5 atomics of 64 bits too early
FLAGS 4296015888
TAGS i32 4, !{i32 1, i32 1, i32 1} ; ERROR: Sm.IncompatibleOperation
%T = type { i32 }
UAV !{i32 0, %T* undef, !"raw", i32 0, i32 0, i32 1, i32 11, i1 false, i1 false, i1 false, null}
define void @main() { ; ERROR: Sm.IncompatibleShaderModel
  %raw = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 0, i1 false)
  call i64 @dx.op.atomicBinOp.i64(i32 78, %dx.types.Handle %raw, i32 0, i32 0, i32 undef, i32 undef, i64 1) ; ERROR: Sm.OpcodeInInvalidFunction
  ret void
}

; CASE cs_6_0 counters
FLAGS 16
%T = type { i32 }
SRV !{i32 0, %T* undef, !"input", i32 0, i32 0, i32 1, i32 12, i32 0, !{i32 1, i32 4}}
UAV !{i32 0, %T* undef, !"counted", i32 0, i32 0, i32 1, i32 12, i1 false, i1 true, i1 false, !{i32 1, i32 4}}
UAV !{i32 1, %T* undef, !"plain", i32 0, i32 1, i32 1, i32 12, i1 false, i1 false, i1 false, !{i32 1, i32 4}}
  %input = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 0, i32 0, i1 false)
  %counted = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 0, i1 false)
  %plain = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 1, i32 1, i1 false)
  call i32 @dx.op.bufferUpdateCounter(i32 70, %dx.types.Handle %counted, i8 1)
  call i32 @dx.op.bufferUpdateCounter(i32 70, %dx.types.Handle %counted, i8 1)
  call i32 @dx.op.bufferUpdateCounter(i32 70, %dx.types.Handle %counted, i8 -1) ; ERROR: Instr.OnlyOneAllocConsume
  call i32 @dx.op.bufferUpdateCounter(i32 70, %dx.types.Handle %plain, i8 1) ; ERROR: Instr.BufferUpdateCounterOnResHasCounter
  call i32 @dx.op.bufferUpdateCounter(i32 70, %dx.types.Handle %input, i8 1) ; ERROR: Instr.BufferUpdateCounterOnUAV, Instr.BufferUpdateCounterOnResHasCounter
