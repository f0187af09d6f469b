target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

module asm "first \22line\22"
module asm "second"

%0 = type <{ i8, [2 x <3 x half>] }>
%list = type { %list*, %0 }
%"needs quotes" = type { void (i32, ...)*, {}, <{}>, i32 addrspace(7)* }

$group = comdat largest

$own = comdat any

@0 = private unnamed_addr constant [3 x i8] c"a\00\FF", section "data", align 16
@list = weak_odr hidden thread_local(initialexec) global %list { %list* @list, %0 <{ i8 -1, [2 x <3 x half>] [<3 x half> <half 0xH3C00, half undef, half 0xH0000>, <3 x half> zeroinitializer] }> }, comdat($group)
@own = linkonce protected thread_local externally_initialized global %"needs quotes" zeroinitializer, comdat
@imported = external dllimport global i32
@maybe = extern_weak global i32
@"$dollar" = common global i32 0
@array = appending global [2 x i32*] [i32* @imported, i32* null]
@wide = global { i65, i128, i200 } { i65 -18446744073709551616, i128 1000000000000000000000000000000000001, i200 -1 }
@reals = global { x86_fp80, fp128, ppc_fp128, double, double } { x86_fp80 0xK3FFF8000000000000001, fp128 0xL00000000000000013FFF000000000000, ppc_fp128 0xM3FF00000000000003C90000000000000, double 4.940656e-324, double 0x3FF0000000000001 }
@difference = global i32 sub nsw (i32 ptrtoint (i32* @imported to i32), i32 ptrtoint (i32* @maybe to i32))
@choice = global i32 select (i1 icmp eq (i32* @maybe, i32* null), i32 1, i32 2)
@folded = global i32 5
@target = global i8* blockaddress(@jumps, %second)

@plain = internal alias i32* @"$dollar"
@cast = weak alias bitcast (%list* @list to i8*)

; Function Attrs: noinline nounwind alignstack(16)
define internal fastcc zeroext i8 @arithmetic(i32 signext, float %f, <2 x i32> %"v 1", i8* nocapture align 4 dereferenceable(8)) unnamed_addr #0 section "text" comdat($group) align 8 prefix i32 1 prologue i8 2 !note !0 {
  %3 = add nuw nsw i32 %0, 1
  %4 = sub i32 %3, %0
  %5 = mul nsw i32 %4, -2147483648
  %6 = udiv exact i32 %5, 3
  %7 = sdiv i32 %6, 3
  %8 = urem i32 %7, 5
  %9 = srem i32 %8, 5
  %10 = shl nuw i32 %9, 1
  %11 = lshr i32 %10, 1
  %12 = ashr exact i32 %11, 1
  %13 = and i32 %12, 6
  %14 = or i32 %13, 6
  %15 = xor i32 %14, 6
  %a = fadd fast float %f, 1.000000e+00
  %b = fsub nnan ninf nsz arcp float %a, 0x7FF8000000000000
  %c = fmul float %b, %b
  %d = fdiv arcp float %c, %c
  %e = frem float %d, %d
  %16 = fcmp nnan uno float %e, %f
  %17 = icmp sle <2 x i32> %"v 1", <i32 1, i32 -1>
  %18 = select <2 x i1> %17, <2 x i32> %"v 1", <2 x i32> zeroinitializer
  %19 = insertelement <2 x i32> %18, i32 %15, i64 1
  %20 = shufflevector <2 x i32> %19, <2 x i32> undef, <3 x i32> <i32 1, i32 undef, i32 2>
  %21 = extractelement <3 x i32> %20, i32 0
  %22 = insertvalue { i1, [2 x i32] } undef, i32 %21, 1, 1, !note !0
  %23 = extractvalue { i1, [2 x i32] } %22, 1, 0
  %24 = sext i32 %23 to i64
  %25 = uitofp i64 %24 to double
  %26 = fptrunc double %25 to half
  %27 = fpext half %26 to float
  %28 = fptosi float %27 to i16
  %29 = sitofp i16 %28 to float
  %30 = fptoui float %29 to i32
  %31 = inttoptr i32 %30 to i8*
  %32 = ptrtoint i8* %31 to i8
  ret i8 %32
}

define void @memory(i32* %p, i8* %arguments, ...) {
  %1 = alloca i32
  %2 = alloca [4 x float], i64 1, align 16
  %3 = alloca inalloca i32, i32 4
  %4 = getelementptr inbounds [4 x float], [4 x float]* %2, i32 0, i64 3, !note !1
  %5 = getelementptr i32, i32* %p
  %6 = load atomic volatile i32, i32* %p singlethread acquire, align 4
  store atomic i32 %6, i32* %1 release, align 4
  store volatile float 0.000000e+00, float* %4, !nontemporal !0, !note !1
  %7 = cmpxchg weak volatile i32* %p, i32 0, i32 1 acq_rel monotonic
  %8 = atomicrmw volatile umax i32* %p, i32 2 seq_cst
  fence singlethread seq_cst
  %9 = va_arg i8* %arguments, i32
  tail call void (i32*, i8*, ...) @memory(i32* nonnull %p, i8* null, double 2.000000e+00) #1
  %10 = call fastcc zeroext i8 @arithmetic(i32 signext 1, float undef, <2 x i32> undef, i8* null)
  %11 = call i32 asm sideeffect "mov", "=r,r"(i32 %9)
  %callee = bitcast i8* %arguments to void ()*
  call cc42 void %callee()
  call void bitcast (i32 (...)* @1 to void (i32)*)(i32 1)
  ret void
}

define i32 @jumps(i32 %x) personality i32 (...)* @1 {
entry:
  switch i32 %x, label %0 [
    i32 1, label %second
    i32 -2, label %second
  ]

; <label>:0                                       ; preds = %0, %entry
  %1 = phi i32 [ 0, %entry ], [ %2, %0 ]
  %2 = add i32 %1, 1
  br i1 true, label %0, label %"3rd"

second:                                           ; preds = %second, %entry, %entry
  indirectbr i8* blockaddress(@jumps, %"3rd"), [label %"3rd", label %second]

"3rd":                                            ; preds = %second, %0
  %3 = invoke i32 (...) @1() #1
          to label %4 unwind label %pad

; <label>:4                                       ; preds = %"3rd"
  ret i32 %3

pad:                                              ; preds = %"3rd"
  %5 = landingpad { i8*, i32 }
          cleanup
          catch i8* null
          filter [0 x i8*] zeroinitializer
  resume { i8*, i32 } %5
                                                  ; No predecessors!
  unreachable
}

declare extern_weak i32 @1(...)

attributes #0 = { noinline nounwind alignstack=16 "flag" "key"="value" }
attributes #1 = { nounwind }

!named\201 = !{!0, !1}
!empty = !{}

!0 = !{i32 1}
!1 = distinct !{!1, null, !"a\0Ab", !2, i32* @imported}
!2 = !{}
