; Making handles and passing them on. tests/tools/rules_test.py describes the format.

; CASE cs_6_0 handles from the table
%T = type { float }
SRV !{i32 0, [2 x %T]* undef, !"pair", i32 0, i32 4, i32 2, i32 10, i32 0, !{i32 0, i32 9}}
  %first = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 0, i32 4, i1 false)
  %last = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 0, i32 5, i1 false)
  %past = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 0, i32 6, i1 false) ; ERROR: Instr.OpConstRange
  %undeclared = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 1, i32 1, i1 false) ; ERROR: Instr.OpConstRange
  %classless = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 4, i32 0, i32 0, i1 false) ; ERROR: Instr.OpConstRange
  %either = select i1 true, %dx.types.Handle %first, %dx.types.Handle %last
  call %dx.types.ResRet.f32 @dx.op.bufferLoad.f32(i32 68, %dx.types.Handle %last, i32 0, i32 undef)
  call %dx.types.ResRet.f32 @dx.op.bufferLoad.f32(i32 68, %dx.types.Handle %either, i32 0, i32 undef) ; ERROR: Instr.HandleNotFromCreateHandle
  call %dx.types.ResRet.f32 @dx.op.bufferLoad.f32(i32 68, %dx.types.Handle undef, i32 0, i32 undef) ; ERROR: Instr.NoReadingUninitialized

; CASE cs_6_6 bindings and annotations
%T = type { float }
SRV !{i32 0, %T* undef, !"typed", i32 0, i32 0, i32 1, i32 10, i32 0, !{i32 0, i32 9}}
  %old = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 0, i32 0, i1 false) ; ERROR: Sm.OpcodeInInvalidFunction
  %bound = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 0, i32 0, i32 0, i8 0 }, i32 0, i1 false)
  %past = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 0, i32 0, i32 0, i8 0 }, i32 1, i1 false) ; ERROR: Instr.OpConstRange
  %undeclared = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 3, i32 3, i32 0, i8 0 }, i32 3, i1 false) ; WARNING: Strict.HandleBinding
  %sound = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %bound, %dx.types.ResourceProperties { i32 10, i32 265 })
  %raw = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %bound, %dx.types.ResourceProperties { i32 11, i32 0 }) ; WARNING: Strict.HandleProperties
  %kindless = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %bound, %dx.types.ResourceProperties { i32 0, i32 0 }) ; ERROR: Instr.OpConstRange
  %blank = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle zeroinitializer, %dx.types.ResourceProperties { i32 10, i32 265 }) ; WARNING: Strict.HandleSource
  call %dx.types.ResRet.f32 @dx.op.bufferLoad.f32(i32 68, %dx.types.Handle %sound, i32 0, i32 undef)
  call %dx.types.ResRet.f32 @dx.op.bufferLoad.f32(i32 68, %dx.types.Handle %bound, i32 0, i32 undef) ; ERROR: Instr.HandleNotFromCreateHandle

; CASE lib_6_3 the variables of resources
%T = type { float }
@buffer = external global %T
SRV !{i32 0, %T* @buffer, !"buffer", i32 0, i32 0, i32 1, i32 10, i32 0, !{i32 0, i32 9}}
SRV !{i32 1, %T* @buffer, !"twin", i32 0, i32 1, i32 1, i32 2, i32 0, !{i32 0, i32 9}} ; ERROR: Instr.ResourceMapToSingleEntry
  %loaded = load %T, %T* @buffer
  %handle = call %dx.types.Handle @dx.op.createHandleForLib.T(i32 160, %T %loaded)
  call %dx.types.ResRet.f32 @dx.op.bufferLoad.f32(i32 68, %dx.types.Handle %handle, i32 0, i32 undef)
  store %T zeroinitializer, %T* @buffer ; ERROR: Instr.ResourceUser

; CASE lib_6_3 a resource's variable in an initializer
%T = type { float }
@buffer = external global %T ; ERROR: Instr.ResourceUser
@address = global %T* @buffer
SRV !{i32 0, %T* @buffer, !"buffer", i32 0, i32 0, i32 1, i32 10, i32 0, !{i32 0, i32 9}}

; CASE lib_6_6 a resource that is annotated without a handle
FLAGS 16
%B = type { i32 }
@b = external constant %dx.types.Handle
SRV !{i32 0, %B* bitcast (%dx.types.Handle* @b to %B*), !"b", i32 0, i32 0, i32 1, i32 11, i32 0, null}
  %b = load %dx.types.Handle, %dx.types.Handle* @b
  call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %b, %dx.types.ResourceProperties { i32 11, i32 0 }) ; WARNING: Strict.HandleSource
