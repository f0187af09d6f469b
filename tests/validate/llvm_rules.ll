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

; CASE cs_6_6 a lifetime marker without a size, and with an attribute that DXC drops
declare void @llvm.lifetime.start(i64 sret, i8* nocapture) nounwind
  %slot = alloca i32
  %bytes = bitcast i32* %slot to i8*
  call void @llvm.lifetime.start(i64 undef, i8* %bytes) ; ERROR: Bitcode.Valid

; CASE lib_6_3 attributes that one parameter or one kind of function may have
define void @last(i32 %a, i32* inalloca %b) { ret void }
define void @first(i32* inalloca %a, i32 %b) { ret void } ; ERROR: Bitcode.Valid
define void @twice(i32* nest %a, i32* nest %b) { ret void } ; ERROR: Bitcode.Valid
define void @register(i32* inreg byval %a) { ret void } ; ERROR: Bitcode.Valid
define void @filled(i32* sret %a) { ret void }
define i32 @both(i32* sret %a) { ret i32 0 } ; ERROR: Bitcode.Valid
define void @anonymous() unnamed_addr jumptable { ret void }
define void @named() jumptable { ret void } ; ERROR: Bitcode.Valid
define void @caller() {
  %marked = alloca inalloca i32
  %plain = alloca [2 x i32]
  %second = getelementptr inbounds [2 x i32], [2 x i32]* %plain, i32 0, i32 1
  call void @last(i32 0, i32* inalloca %marked)
  call void @anonymous() jumptable ; ERROR: Bitcode.Valid
  call void @last(i32 0, i32* inalloca %second) ; ERROR: Bitcode.Valid
  call void @last(i32 0, i32* %second) ; ERROR: Bitcode.Valid
  ret void
}

; CASE lib_6_6 a name that only starts like a lifetime marker's
declare void @llvm.lifetime.started(i64, i8*)
  %slot = alloca i32
  %bytes = bitcast i32* %slot to i8*
  call void @llvm.lifetime.started(i64 4, i8* %bytes) ; ERROR: Types.I8

; CASE lib_6_6 what only an intrinsic may do, and what it may not
declare void @llvm.lifetime.start(i64, i8* inalloca)
declare void @llvm.lifetime.end(i64, i8*) ; ERROR: Bitcode.Valid
declare void @note(metadata) prefix void (i64, i8*)* @llvm.lifetime.end ; ERROR: Bitcode.Valid ; WARNING: Strict.Global
  %slot = alloca i32
  %bytes = bitcast i32* %slot to i8*
  call void @llvm.lifetime.start(i64 4, i8* %bytes)
  call void @note(metadata i32 0)

; CASE lib_6_3 musttail
declare i32 @other(i32)
define i32 @sound(i32 signext %a) {
  %b = musttail call i32 @other(i32 %a)
  ret i32 %b
}
define i32 @wider(i32 %a, i32 %unused) {
  %b = musttail call i32 @other(i32 %a) ; ERROR: Bitcode.Valid
  ret i32 %b
}
define i32 @dropped(i32 %a) {
  %b = musttail call i32 @other(i32 %a) ; ERROR: Bitcode.Valid
  ret i32 %a
}
define i32 @passed(i32 inreg %a) {
  %b = musttail call i32 @other(i32 %a) ; ERROR: Bitcode.Valid
  ret i32 %b
}

; CASE lib_6_3 declarations that globals name
declare void @handled() personality i32 1 ; ERROR: Bitcode.Valid ; WARNING: Strict.Global
declare void @prefixed() ; ERROR: Decl.FnIsCalled
declare void @aliased() ; ERROR: Decl.FnIsCalled
declare void @listed() ; ERROR: Decl.FnIsCalled
@llvm.used = appending global [1 x i8*] [i8* bitcast (void ()* @listed to i8*)]
declare fastcc void @variadic(i32, ...) ; ERROR: Bitcode.Valid
@dangling = alias void ()* @aliased ; ERROR: Bitcode.Valid ; WARNING: Strict.Global
@sound = alias void ()* @caller ; WARNING: Strict.Global
@number = internal global i32 0
@weak = weak alias i32* @number ; WARNING: Strict.Global
@second = alias i32* @weak ; ERROR: Bitcode.Valid ; WARNING: Strict.Global
define void @caller() prefix void ()* @prefixed { ; WARNING: Strict.Global
  call void @handled()
  call void @prefixed()
  call void @aliased()
  call void @listed()
  call fastcc void (i32, ...) @variadic(i32 0)
  ret void
}

; CASE cs_6_0 LLVM's own variables
@llvm.global_ctors = appending global [1 x { i32, void ()* }] zeroinitializer
@llvm.global_dtors = appending global [1 x i32] zeroinitializer ; ERROR: Bitcode.Valid
@llvm.used = appending global [1 x i8*] zeroinitializer ; ERROR: Bitcode.Valid
@llvm.compiler.used = global i32 0 ; ERROR: Bitcode.Valid

; CASE cs_6_0 a comdat with a private namesake
$shared = comdat any
@shared = private global i32 0, comdat ; ERROR: Bitcode.Valid

; CASE cs_6_0 module flags that require others
!llvm.module.flags = !{!0, !1, !2, !3}
!0 = !{i32 1, !"flag", i32 0}
!1 = !{i32 3, !"met", !{!"flag", i32 0}}
!2 = !{i32 3, !"unmet", !{!"flag", i32 1}} ; ERROR: Bitcode.Valid
!3 = !{i32 3, !"absent", !{!"other", i32 0}} ; ERROR: Bitcode.Valid

; CASE cs_6_0 an unusual data layout that LLVM 3.7 reads
target datalayout = "E-m:w-p3:32:32:64-i64:64-f80:32-v48:16:16-n8:16:32-a:0:32-S32"

; CASE cs_6_0 a data layout with an empty rule ; ERROR: Bitcode.Valid
target datalayout = "e-"

; CASE cs_6_0 a data layout with an unknown rule ; ERROR: Bitcode.Valid
target datalayout = "e-G1"

; CASE cs_6_0 a data layout with an unknown mangling ; ERROR: Bitcode.Valid
target datalayout = "m:z"

; CASE cs_6_0 a data layout with a type without an alignment ; ERROR: Bitcode.Valid
target datalayout = "i32"

; CASE cs_6_0 a data layout with an alignment that is no power of two ; ERROR: Bitcode.Valid
target datalayout = "f32:24"

; CASE cs_6_0 a data layout with a preferred alignment below the least ; ERROR: Bitcode.Valid
target datalayout = "i64:32:16"

; CASE cs_6_0 a data layout with a pointer of no whole bytes ; ERROR: Bitcode.Valid
target datalayout = "p:12:8"

; CASE cs_6_0 a data layout with an aggregate with a size ; ERROR: Bitcode.Valid
target datalayout = "a8:0"

; CASE cs_6_0 a data layout with a native integer without bits ; ERROR: Bitcode.Valid
target datalayout = "n8:0"

; CASE cs_6_6 a lifetime marker with another type
declare void @llvm.lifetime.start(i32, i8*) ; ERROR: Bitcode.Valid
