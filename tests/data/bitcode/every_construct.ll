; Every record and field of LLVM 3.7 that shaders seldom use. every_construct.dxa is this text, assembled by DXC's dxa.
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

module asm "first line"
module asm "second line"

%node = type { %node*, { %node*, i8 } }
%"not char6" = type <{ i8, %hidden* }>
%hidden = type opaque
%0 = type { x86_mmx }

$shared = comdat largest
$helper = comdat any

@plain = global i32 1, align 4
@sectioned = weak_odr constant i16 -2, section "data\FF", align 2
@decorated = hidden thread_local(initialexec) unnamed_addr addrspace(2) externally_initialized global i8 3, comdat($shared)
@imported = external dllimport global %0
@list = internal global %node { %node* @list, { %node*, i8 } { %node* null, i8 4 } }
@packed = common global %"not char6" zeroinitializer
@char6 = private constant [4 x i8] c"a_1\00"
@ascii = private constant [4 x i8] c"a b\00"
@latin = private constant [3 x i8] c"\E4b\00"
@unterminated = private constant [3 x i8] c"a\00b"
@shorts = appending global [2 x i16] [i16 -1, i16 2]
@bytes = linkonce global <2 x i8> <i8 -1, i8 2>
@wide = available_externally global [2 x i128] [i128 -2, i128 5]
@floats = linkonce_odr global { x86_fp80, fp128, ppc_fp128 } { x86_fp80 0xK4000C90FDAA22168C235, fp128 0xL0000000000000001400921FB54442D18, ppc_fp128 0xM400921FB54442D183CA1A62633145C08 }
@optional = extern_weak global i32
@sum = global i32 add nuw nsw (i32 ptrtoint (i32* @plain to i32), i32 5)
@quotient = global i32 udiv exact (i32 ptrtoint (i32* @plain to i32), i32 3)
@product = global float fmul (float uitofp (i32 ptrtoint (i32* @plain to i32) to float), float 3.000000e+00)
@chosen = global i32 select (i1 icmp ult (i32* @optional, i32* @plain), i32 6, i32 7)
@lane = global i32 extractelement (<2 x i32> <i32 8, i32 9>, i64 ptrtoint (i32* @plain to i64))
@inserted = global <2 x i32> insertelement (<2 x i32> <i32 8, i32 9>, i32 1, i32 ptrtoint (i32* @plain to i32))
@past = global i32* getelementptr (i32, i32* @plain, i32 7)
@address = global i8* blockaddress(@control, %second)

@other = weak protected alias i32* @plain

declare i32 @personality(...)

declare fastcc zeroext i8 @attributes(i32* nocapture readonly align 16 dereferenceable(8), %node* byval, i32 signext) #0

define linkonce_odr void @helper() unnamed_addr section "code" comdat align 16 prefix i32 11 prologue i8 12 !note !5 {
  call void asm sideeffect inteldialect "nop", "~{memory}"()
  musttail call void @helper()
  ret void
}

define i32 @control(i32 %"a b", i8* %target) personality i32 (...)* @personality {
"the entry":
  %0 = invoke i32 (...) @personality(i32 1, float 2.000000e+00)
          to label %first unwind label %cleanup

first:
  switch i32 %0, label %second [
    i32 -1, label %done
    i32 4, label %second
  ], !note !5, !prof !6

second:
  indirectbr i8* %target, [label %second, label %done]

cleanup:
  %"\E4" = landingpad { i8*, i32 }
          cleanup
          catch i32* @plain
          filter [1 x i32*] [i32* @optional]
  resume { i8*, i32 } %"\E4"

done:
  %1 = phi i32 [ %"a b", %first ], [ %0, %second ]
  %2 = tail call fastcc zeroext i8 @attributes(i32* @plain, %node* byval @list, i32 %1) #1
  %3 = va_arg i8* %target, i32
  ret i32 %3
}

define <2 x float> @data(i32* %p, <2 x float> %v, <2 x i32*> %ps, i64 %n) {
  %1 = alloca inalloca { i32, [2 x float] }, i64 %n, align 8
  %2 = load atomic volatile i32, i32* %p singlethread acquire, align 4
  store atomic i32 %2, i32* %p release, align 4
  %3 = cmpxchg weak volatile i32* %p, i32 %2, i32 0 acq_rel monotonic
  %4 = atomicrmw volatile nand i32* %p, i32 %2 singlethread seq_cst
  fence acq_rel
  %5 = load { i32, [2 x float] }, { i32, [2 x float] }* %1
  %6 = extractvalue { i32, [2 x float] } %5, 1, 1
  %7 = insertvalue { i32, [2 x float] } %5, float %6, 1, 0
  %8 = getelementptr i32, <2 x i32*> %ps, <2 x i32> <i32 8, i32 9>
  %9 = icmp eq <2 x i32*> %8, %ps
  %10 = insertelement <2 x float> %v, float %6, i64 %n
  %11 = frem nsz arcp <2 x float> %10, %v
  %12 = fcmp nnan uno <2 x float> %11, %v
  %13 = select <2 x i1> %12, <2 x float> %11, <2 x float> %v
  %14 = shl nsw i32 %2, %4
  ret <2 x float> %13
}

define void @main() {
  ret void
}

attributes #0 = { cold noinline alignstack=8 "key" "na\EFve"="value" }
attributes #1 = { nounwind }

!dx.version = !{!0}
!dx.valver = !{!0}
!dx.shaderModel = !{!1}
!dx.entryPoints = !{!2}
!cycle = !{!3}
!empty = !{}

!0 = !{i32 1, i32 0}
!1 = !{!"vs", i32 6, i32 0}
!2 = !{void ()* @main, !"main", null, null, null}
!3 = !{!4, !"", !"\FF"}
!4 = distinct !{!3, !4}
!5 = !{i32* getelementptr (i32, i32* @plain, i32 9)}
!6 = !{!"branch_weights", i32 1, i32 2, i32 3}
