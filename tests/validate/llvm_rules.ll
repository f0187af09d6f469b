; What LLVM 3.7's verifier demands. tests/tools/rules_test.py describes the format.

; CASE cs_6_0 a use before its definition
  %a = add i32 %b, 1 ; ERROR: Bitcode.Valid
  %b = add i32 1, 1

; CASE lib_6_3 attributes
define void @sound(i32 signext %a) noinline optnone { ret void }
define void @misplaced(float signext %a) { ret void } ; ERROR: Bitcode.Valid
define void @contrary() noinline alwaysinline { ret void } ; ERROR: Bitcode.Valid
define void @alone() optnone { ret void } ; ERROR: Bitcode.Valid

; CASE cs_6_0 linkage
@number = appending global i32 0 ; ERROR: Bitcode.Valid
@nonzero = common global i32 1 ; ERROR: Bitcode.Valid

; CASE cs_6_0 atomic loads
  %p = alloca i32
  %q = alloca i1
  %a = load atomic i32, i32* %p acquire, align 4
  %b = load atomic i1, i1* %q acquire, align 4 ; ERROR: Bitcode.Valid

; CASE cs_6_0 named metadata
!llvm.ident = !{!0, !1}
!llvm.module.flags = !{!2, !3, !4}
!0 = !{!"a compiler"}
!1 = !{i32 7} ; ERROR: Bitcode.Valid
!2 = !{i32 1, !"flag", i32 0}
!3 = !{i32 1, !"flag", i32 1} ; ERROR: Bitcode.Valid
!4 = !{i32 7, !"other", i32 0} ; ERROR: Bitcode.Valid

; CASE cs_6_6 a lifetime marker without a size
declare void @llvm.lifetime.start(i64, i8* nocapture) nounwind
  %slot = alloca i32
  %bytes = bitcast i32* %slot to i8*
  call void @llvm.lifetime.start(i64 undef, i8* %bytes) ; ERROR: Bitcode.Valid
