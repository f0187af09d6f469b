; PASSES: check-legality
target triple = "dxil-pc-shadermodel6.5-compute"
@private = private global i32 0
@unused = internal global i32 0
@shared = addrspace(3) global [9000 x i32] undef
@alias = alias i32, i32* @private
declare void @never_called()
declare void @elsewhere()
declare void @address_taken()
declare float @llvm.sin.f32(float)
declare void @llvm.lifetime.start(i64, i8*)
define void @byte(i8 %x) {
  ret void
}
define void @fields({ i32 }* %x) !custom !0 {
  ret void
}
define void @variadic(...) {
  ret void
}
define void @main() "hlsl.shader"="compute" {
  %x = load i32, i32* @private
  %p = getelementptr [9000 x i32], [9000 x i32] addrspace(3)* @shared, i32 0, i32 %x
  call void @elsewhere()
  %null = icmp eq void ()* @address_taken, null
  %sine = call float @llvm.sin.f32(float 1.0)
  %lane = extractelement <2 x i32> zeroinitializer, i32 %x
  call void @llvm.lifetime.start(i64 4, i8* null)
  ret void
}
!hlsl.cbs = !{}
!0 = !{}
; OUT: fail_globals.ll:27:3: error: in function @main: extractelement needs a library or shader model 6.9 [Instr.Allowed]
; OUT: fail_globals.ll:22:3: error: in function @main: the variable @private must be internal or groupshared to be used [Decl.NotUsedExternal]
; OUT: fail_globals.ll:4:1: error: in @unused: nothing uses this variable; remove it [Decl.UsedInternal]
; OUT: fail_globals.ll:6:1: error: in @alias: DXIL has no aliases [Strict.Global]
; OUT: fail_globals.ll:23:3: error: in function @main: @main uses 36000 bytes of groupshared memory, and passes its limit of 32768 here [Sm.MaxTGSMSizeOnEntry]
; OUT: fail_globals.ll:7:1: error: in function @never_called: @never_called has no body, which only a library allows [Decl.DxilFnExtern]
; OUT: fail_globals.ll:24:3: error: in function @main: @elsewhere has no body, which only a library allows [Decl.DxilFnExtern]
; OUT: fail_globals.ll:9:1: error: in function @address_taken: @address_taken has no body, which only a library allows [Decl.DxilFnExtern]
; OUT: fail_globals.ll:26:3: error: in function @main: DXIL has no intrinsic @llvm.sin.f32 [Decl.DxilFnExtern]
; OUT: fail_globals.ll:28:3: error: in function @main: lifetime markers need shader model 6.6 [Decl.DxilFnExtern]
; OUT: fail_globals.ll:12:1: error: in function @byte: its signature has the type i8, which DXIL lacks [Strict.Type]
; OUT: fail_globals.ll:15:1: error: in function @fields: DXIL has no metadata on functions [Meta.Used]
; OUT: fail_globals.ll:15:1: error: in function @fields: only a library may have struct parameters; inline it [Decl.FnFlattenParam]
; OUT: fail_globals.ll:18:1: error: in function @variadic: DXIL has no variadic functions [Strict.Global]
; OUT: fail_globals.ll:21:1: error: in function @main: DXIL has no attribute hlsl.shader [Decl.FnAttribute]
; OUT: fail_globals.ll: error: a program has no !hlsl.cbs metadata; remove it [Meta.Known]
