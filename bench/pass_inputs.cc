#include "bench/pass_inputs.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_replace.h"

namespace dxilkit::bench {
namespace {

// In each round `$` is its number and `^` that of the round before. A round computes %v$ from %v^.
struct Pattern {
  const char* once;
  const char* round;
  const char* globals = "";  // For each round.
  // The body is `entry_round` for each round, `start`, the rounds, and `end` with the last round's number.
  const char* entry_round = "";
  const char* start = "";
  const char* end = "";
  bool is_shader = false;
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

constexpr Pattern kCalls = {.once = R"(define internal i32 @mix(i32 %x, i32 %y) alwaysinline {
  %odd = trunc i32 %x to i1
  br i1 %odd, label %scale, label %done
scale:
  %scaled = mul i32 %x, %y
  br label %done
done:
  %either = phi i32 [ %scaled, %scale ], [ %y, %0 ]
  ret i32 %either
}
)",
                            .round = R"(  %own$ = call i32 @helper$(i32 %v^)
  %v$ = call i32 @mix(i32 %own$, i32 %a)
)",
                            .globals = R"(define internal i32 @helper$(i32 %x) alwaysinline {
  %sum = add i32 %x, $
  %square = mul i32 %sum, %sum
  ret i32 %square
}
)"};

// With typed pointers, since LLVM 14's SROA crashes on `ptr`.
constexpr Pattern kVariables = {
    .once = "",
    .round = R"(  %low$ = getelementptr inbounds { i32, i32 }, { i32, i32 }* %pair$, i32 0, i32 0
  %high$ = getelementptr inbounds { i32, i32 }, { i32, i32 }* %pair$, i32 0, i32 1
  store i32 %v^, i32* %low$
  store i32 %a, i32* %high$
  store i32 0, i32* %slot$
  %odd$ = trunc i32 %v^ to i1
  br i1 %odd$, label %then$, label %join$
then$:
  %kept$ = load i32, i32* %high$
  store i32 %kept$, i32* %slot$
  br label %join$
join$:
  %first$ = load i32, i32* %low$
  %second$ = load i32, i32* %slot$
  %v$ = add i32 %first$, %second$
)",
    .entry_round = "  %pair$ = alloca { i32, i32 }\n  %slot$ = alloca i32\n"};

// Each variable is counted up on its own way round one loop, so in values it would take a phi of as many inputs.
constexpr Pattern kLoop = {.once = "",
                           .round = R"(  %is$ = icmp eq i32 %v^, $
  br i1 %is$, label %count$, label %next$
count$:
  %old$ = load i32, ptr %counter$
  %new$ = add i32 %old$, %a
  store i32 %new$, ptr %counter$
  br label %loop
next$:
  %v$ = load i32, ptr %counter$
)",
                           .entry_round = "  %counter$ = alloca i32\n  store i32 0, ptr %counter$\n",
                           .start = "  br label %loop\nloop:\n"};

constexpr char kShaderDeclarations[] = R"(target triple = "dxil-pc-shadermodel6.6-compute"
declare i32 @llvm.dx.thread.id(i32)
declare BUFFER @llvm.dx.resource.handlefrombinding(i32, i32, i32, i32, ptr)
declare BUFFER @llvm.dx.resource.handlefromimplicitbinding(i32, i32, i32, i32, ptr)
declare ptr @llvm.dx.resource.getpointer(BUFFER, i32)
declare <4 x float> @llvm.dx.normalize.v4f32(<4 x float>)
declare <4 x float> @llvm.exp.v4f32(<4 x float>)
)";

constexpr char kShaderStart[] = R"(  %id = call i32 @llvm.dx.thread.id(i32 0)
  %first = call BUFFER @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %second = call BUFFER @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %to0 = call ptr @llvm.dx.resource.getpointer(BUFFER %first, i32 %id)
)";

constexpr Pattern Shader(const char* round) {
  return {.once = kShaderDeclarations, .round = round, .start = kShaderStart, .is_shader = true};
}

constexpr Pattern kShader = Shader(R"(  %index$ = add i32 %id, $
  %from$ = call ptr @llvm.dx.resource.getpointer(BUFFER %first, i32 %index$)
  %loaded$ = load <4 x float>, ptr %from$
  %unit$ = call fast <4 x float> @llvm.dx.normalize.v4f32(<4 x float> %loaded$)
  %curved$ = call fast <4 x float> @llvm.exp.v4f32(<4 x float> %unit$)
  %other$ = call ptr @llvm.dx.resource.getpointer(BUFFER %second, i32 %index$)
  %early$ = icmp ult i32 %id, $
  %to$ = select i1 %early$, ptr %from$, ptr %other$
  store <4 x float> %curved$, ptr %to$
)");

// The flags are spelled out, as clang does.
constexpr Pattern kHints = Shader(R"(  %old$ = load <4 x float>, ptr %to0
  %new$ = fmul reassoc nnan ninf nsz arcp <4 x float> %old$, %old$
  store <4 x float> %new$, ptr %to0
)");

constexpr Pattern kResources = Shader(
    R"(  %placed$ = call BUFFER @llvm.dx.resource.handlefrombinding(i32 0, i32 1$0, i32 1, i32 0, ptr null)
  %free$ = call BUFFER @llvm.dx.resource.handlefromimplicitbinding(i32 $, i32 0, i32 1, i32 0, ptr null)
  %from$ = call ptr @llvm.dx.resource.getpointer(BUFFER %placed$, i32 %id)
  %to$ = call ptr @llvm.dx.resource.getpointer(BUFFER %free$, i32 %id)
  %loaded$ = load <4 x float>, ptr %from$
  store <4 x float> %loaded$, ptr %to$
)");

// A chain of selects, each of which brings in one more resource.
constexpr Pattern kChoices = {
    .once = kShaderDeclarations,
    .round = R"(  %buffer$ = call BUFFER @llvm.dx.resource.handlefrombinding(i32 1, i32 $, i32 1, i32 0, ptr null)
  %other$ = call ptr @llvm.dx.resource.getpointer(BUFFER %buffer$, i32 %id)
  %is$ = icmp eq i32 %id, $
  %to$ = select i1 %is$, ptr %other$, ptr %to^
)",
    .start = kShaderStart,
    .end = "  store <4 x float> zeroinitializer, ptr %to$\n",
    .is_shader = true};

constexpr std::pair<std::string_view, Pattern> kPatterns[] = {
    {"integers", kIntegers},   {"vectors", kVectors}, {"control", kControl},     {"memory", kMemory},
    {"functions", kFunctions}, {"calls", kCalls},     {"variables", kVariables}, {"loop", kLoop},
    {"shader", kShader},       {"hints", kHints},     {"resources", kResources}, {"choices", kChoices}};

std::string Repeated(const char* text, int rounds) {
  std::string out;
  for (int round = 1; round <= rounds; ++round) {
    out += absl::StrReplaceAll(text, {{"$", std::to_string(round)}, {"^", std::to_string(round - 1)}});
  }
  return out;
}

}  // namespace

std::string PassInputText(std::string_view name, int rounds) {
  const Pattern& pattern = std::find_if(std::begin(kPatterns), std::end(kPatterns), [&](const auto& row) {
                             return row.first == name;
                           })->second;
  std::string text = pattern.once + Repeated(pattern.globals, rounds);
  text += pattern.is_shader ? R"(define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="64,1,1" {)"
                              "\n"
                            : "define i32 @test(i32 %v0, i32 %a) {\n";
  text += Repeated(pattern.entry_round, rounds) + pattern.start + Repeated(pattern.round, rounds) + pattern.end;
  text += pattern.is_shader ? "  ret void\n}\n" : "  ret i32 %v$\n}\n";
  return absl::StrReplaceAll(
      text, {{"$", std::to_string(rounds)}, {"BUFFER", R"(target("dx.RawBuffer", <4 x float>, 1, 0))"}});
}

}  // namespace dxilkit::bench
