; Declarations, signatures and attributes of functions. tests/tools/rules_test.py describes the format.

; CASE cs_6_0 declarations
declare void @elsewhere()
declare void @llvm.trap()
declare float @dx.op.unary.f32(i32, float) ; ERROR: Decl.UsedExternalFunction
  call void @elsewhere() ; ERROR: Decl.DxilFnExtern
  call void @llvm.trap() ; ERROR: Decl.DxilFnExtern

; CASE lib_6_3 a library may declare what it calls
declare void @called()
declare void @compared() ; ERROR: Decl.FnIsCalled
  call void @called()
  %same = icmp eq void ()* @compared, null

; CASE cs_6_0 definitions
%S = type { i32 }
define void @numbers(i32 %a, [2 x float]* %b) "fp32-denorm-mode"="ftz" { ret void }
define void @record(%S* %s) { ret void } ; ERROR: Decl.FnFlattenParam
define void @unknown() "color"="red" { ret void } ; ERROR: Decl.FnAttribute
define void @mode() "fp32-denorm-mode"="round" { ret void } ; ERROR: Decl.FnAttribute
define void @variadic(...) { ret void } ; WARNING: Strict.Global
define void @odd(i7 %a) { ret void } ; WARNING: Strict.Type

; CASE lib_6_3 objects in signatures
%S = type { i32 }
define void @record(%S* %s) { ret void }
define void @handle(%dx.types.Handle %h) { ret void } ; ERROR: Decl.ResourceInFnSig

; CASE vs_6_0 an entry with a parameter
define void @main(i32 %a) { ret void } ; ERROR: Flow.FunctionCall
ENTRY !{void (i32)* @main, !"main", null, null, !{}}

; CASE vs_6_0 an entry with a result
define i32 @main() { ret i32 0 } ; ERROR: Decl.ShaderReturnVoid
ENTRY !{i32 ()* @main, !"main", null, null, !{}}

; CASE lib_6_3 parameters of raytracing shaders
%S = type { i32, i32 }
define void @sound(%S* %payload, %S* %hit) { ret void }
define void @small(%S* %payload, %S* %hit) { ret void }
define void @payload(i32* %payload) { ret void } ; ERROR: Decl.PayloadStruct
define void @hit(%S* %payload, i32* %hit) { ret void } ; ERROR: Decl.AttrStruct
define void @callable(i32* %parameter) { ret void } ; ERROR: Decl.ParamStruct
define void @many(%S* %payload, %S* %more) { ret void } ; ERROR: Decl.ExtraArgs
define void @few(%S* %payload) { ret void } ; ERROR: Decl.ShaderMissingArg
ENTRY !{void (%S*, %S*)* @sound, !"sound", null, null, !{i32 8, i32 10, i32 6, i32 8, i32 7, i32 8}}
ENTRY !{void (%S*, %S*)* @small, !"small", null, null, !{i32 8, i32 10, i32 6, i32 7, i32 7, i32 8}} ; ERROR: Sm.RayShaderPayloadSize
ENTRY !{void (i32*)* @payload, !"payload", null, null, !{i32 8, i32 11, i32 6, i32 4}}
ENTRY !{void (%S*, i32*)* @hit, !"hit", null, null, !{i32 8, i32 9, i32 6, i32 8, i32 7, i32 4}}
ENTRY !{void (i32*)* @callable, !"callable", null, null, !{i32 8, i32 12, i32 6, i32 4}}
ENTRY !{void (%S*, %S*)* @many, !"many", null, null, !{i32 8, i32 11, i32 6, i32 8}}
ENTRY !{void (%S*)* @few, !"few", null, null, !{i32 8, i32 10, i32 6, i32 8, i32 7, i32 8}}
