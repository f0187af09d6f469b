#include "bench/pass_inputs.h"

#include "absl/strings/str_replace.h"

namespace dxilkit::bench {
namespace {

// In each round `$` is its number and `^` that of the round before. A round computes %v$ from %v^.
struct Pattern {
  const char* once;
  const char* round;
  const char* globals = "";
};

constexpr Pattern kIntegers = {.once = "declare i32 @llvm.fshl.i32(i32, i32, i32)\n",
                               .round = R"(  %byte$ = trunc i32 %v^ to i8
  %sum$ = add i8 %byte$, 77
  %part$ = sdiv i8 %sum$, 3
  %wide$ = sext i8 %part$ to i96
  %other$ = zext i32 %a to i96
  %total$ = add i96 %wide$, %other$
  %top$ = lshr i96 %total$, 13
  %low$ = trunc i96 %top$ to i32
  %long$ = zext i32 %low$ to i64
  %high$ = shl i64 %long$, 20
  %cut$ = trunc i64 %high$ to i32
  %same$ = add i32 %cut$, 0
  %unused$ = mul i32 %same$, %a
  %frozen$ = freeze i32 %same$
  %bits$ = or disjoint i32 %frozen$, 1
  %v$ = call i32 @llvm.fshl.i32(i32 %bits$, i32 %v^, i32 %a)
)"};

constexpr Pattern kVectors = {.once = "",
                              .round = R"(  %one$ = insertelement <4 x i32> <i32 1, i32 2, i32 3, i32 4>, i32 %v^, i64 0
  %all$ = shufflevector <4 x i32> %one$, <4 x i32> %one$, <4 x i32> <i32 0, i32 0, i32 4, i32 4>
  %sum$ = add <4 x i32> %all$, %one$
  %real$ = sitofp <4 x i32> %sum$ to <4 x float>
  %square$ = fmul fast <4 x float> %real$, %real$
  %more$ = fadd fast <4 x float> %square$, %real$
  %less$ = fcmp olt <4 x float> %more$, %square$
  %best$ = select <4 x i1> %less$, <4 x float> %more$, <4 x float> %real$
  %back$ = fptosi <4 x float> %best$ to <4 x i32>
  %turn$ = shufflevector <4 x i32> %back$, <4 x i32> %back$, <4 x i32> <i32 2, i32 3, i32 0, i32 1>
  %mix$ = xor <4 x i32> %turn$, %back$
  %x$ = extractelement <4 x i32> %mix$, i64 0
  %y$ = extractelement <4 x i32> %mix$, i64 1
  %v$ = add i32 %x$, %y$
)"};

constexpr Pattern kControl = {.once = "", .round = R"(  %real$ = uitofp i32 %v^ to float
  %again$ = uitofp i32 %v^ to float
  %bits$ = bitcast float %real$ to i32
  %pair$ = insertvalue { i32, float } poison, float %again$, 1
  switch i32 %a, label %never$ [ i32 0, label %left$ i32 1, label %right$ ]
never$:
  unreachable
left$:
  br label %join$
right$:
  br label %join$
join$:
  %either$ = phi i32 [ %bits$, %left$ ], [ 0, %right$ ]
  %both$ = phi { i32, float } [ %pair$, %left$ ], [ zeroinitializer, %right$ ]
  %first$ = bitcast i32 %either$ to float
  %second$ = extractvalue { i32, float } %both$, 1
  %sum$ = fadd float %first$, %second$
  %v$ = fptoui float %sum$ to i32
)"};

constexpr Pattern kMemory = {.once = R"(declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.lifetime.start.p0(ptr)
)",
                             .round = R"(  %grid$ = alloca [2 x [2 x i32]]
  %bytes$ = alloca [16 x i8]
  %lanes$ = alloca <2 x i32>
  %slot$ = alloca i32
  call void @llvm.lifetime.start.p0(ptr %grid$)
  store [2 x [2 x i32]] zeroinitializer, ptr %grid$
  store i32 %v^, ptr %slot$
  %kept$ = load i32, ptr %slot$
  %bit$ = and i32 %kept$, 1
  %row$ = zext i32 %bit$ to i64
  %cell$ = getelementptr [2 x [2 x i32]], ptr %grid$, i64 0, i64 %row$, i64 1
  %old$ = atomicrmw add ptr %cell$, i32 %a seq_cst
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %bytes$, ptr align 4 %grid$, i64 16, i1 false)
  %byte$ = getelementptr i8, ptr %bytes$, i64 %row$
  store i8 7, ptr %byte$
  store <2 x i32> <i32 1, i32 2>, ptr %lanes$
  %lane$ = getelementptr i8, ptr %lanes$, i64 4
  %odd$ = trunc i32 %v^ to i1
  %either$ = select i1 %odd$, ptr %lane$, ptr %lanes$
  %first$ = load i32, ptr %either$
  %second$ = load i32, ptr %bytes$
  %v$ = add i32 %first$, %second$
)"};

constexpr Pattern kFunctions = {.once = R"(!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_HLSL, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "bench.hlsl", directory: ".")
!2 = !{}
)",
                                .round = "  %v$ = call noundef i32 @helper$(i32 noundef %v^)\n",
                                .globals = R"(@state$ = private global i32 $
@dead$ = internal global i32 $
define linkonce_odr noundef i32 @helper$(i32 noundef %x) nounwind willreturn !dbg !1$0 {
    #dbg_value(i32 %x, !1$1, !DIExpression(), !1$2)
  %state = load i32, ptr @state$, !noundef !2, !dbg !1$2
  %sum = add i32 %state, %x, !dbg !1$2
  ret i32 %sum, !dbg !1$2
}
!1$0 = distinct !DISubprogram(name: "helper$", file: !1, line: $, spFlags: DISPFlagDefinition, unit: !0)
!1$1 = !DILocalVariable(name: "x", arg: 1, scope: !1$0)
!1$2 = !DILocation(line: $, scope: !1$0)
)"};

constexpr Pattern kPatterns[] = {kIntegers, kVectors, kControl, kMemory, kFunctions};

std::string Repeated(const char* text, int rounds) {
  std::string out;
  for (int round = 1; round <= rounds; ++round) {
    out += absl::StrReplaceAll(text, {{"$", std::to_string(round)}, {"^", std::to_string(round - 1)}});
  }
  return out;
}

}  // namespace

std::string PassInputText(PassInput input, int rounds) {
  const Pattern& pattern = kPatterns[static_cast<size_t>(input)];
  return pattern.once + Repeated(pattern.globals, rounds) + "define i32 @test(i32 %v0, i32 %a) {\n" +
         Repeated(pattern.round, rounds) + "  ret i32 %v" + std::to_string(rounds) + "\n}\n";
}

}  // namespace dxilkit::bench
