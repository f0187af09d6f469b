#include "bench/workloads.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <memory>
#include <optional>
#include <span>
#include <sstream>
#include <utility>

#include "bitcode/read/reader.h"
#include "bitcode/write/writer.h"
#include "container/format/program.h"
#include "container/shader.h"
#include "ir/text/parser.h"

namespace dxilkit::bench {
namespace {

namespace fs = std::filesystem;
using Samples = std::vector<Sample>;

constexpr size_t kScalingSizes[] = {10'000, 100'000};

template <typename T>
T OrExit(absl::StatusOr<T> result) {
  if (result.ok()) return *std::move(result);
  std::cerr << result.status().message() << "\n";
  std::exit(1);
}

std::string ContentsOf(const fs::path& path) {
  std::ostringstream contents;
  contents << std::ifstream(path, std::ios::binary).rdbuf();
  return contents.str();
}

// The module that the listing shows, as the container holds it, and that listing.
Sample SampleOf(const fs::path& path) {
  const std::string contents = ContentsOf(path);
  const container::Shader shader = OrExit(container::Shader::Load(contents, {.file_name = path.string()}));
  const container::Container parts = OrExit(container::Container::Parse(contents));
  const bool has_debug_info = parts.Has(container::PartCode::kDebugProgram);
  const std::string* program =
      parts.Find(has_debug_info ? container::PartCode::kDebugProgram : container::PartCode::kProgram);
  return {std::string(OrExit(container::Program::Parse(*program)).bitcode), OrExit(shader.Print(TextForm::kPlain)),
          shader.module().CountInsts(), has_debug_info, contents};
}

Samples SamplesAt(const fs::path& path) {
  if (!fs::is_directory(path)) return {SampleOf(path)};
  std::vector<fs::path> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path)) {
    if (entry.path().extension() == ".dxil") files.push_back(entry.path());
  }
  std::sort(files.begin(), files.end());
  Samples samples;
  for (const fs::path& file : files) samples.push_back(SampleOf(file));
  return samples;
}

Workload Lazy(std::string name, std::function<Samples()> make) {
  return {std::move(name),
          [make = std::move(make), cache = std::make_shared<std::optional<Samples>>()]() -> const Samples& {
            if (!*cache) *cache = make();
            return **cache;
          }};
}

Workload FromPath(std::string name, fs::path path) {
  return Lazy(std::move(name), [path = std::move(path)] { return SamplesAt(path); });
}

// `start`, then `step` for each number from 1 on, then `end`. {0} is the number and {1} the one before.
struct Direction {
  std::string_view name;
  std::string_view start;
  std::string_view step;
  std::string_view end;
  // Repeated and closed in the same way, after `end`.
  std::string_view second_step{};
  std::string_view second_end{};
};

constexpr Direction kDirections[] = {
    {"instructions", "define i32 @f(i32 %v0) {{\n", "  %v{0} = mul i32 %v{1}, %v0\n", "  ret i32 %v{1}\n}}\n"},
    {"functions", "declare void @f0()\n", "define void @f{0}() {{\n  call void @f{1}()\n  ret void\n}}\n", ""},
    {"blocks", "define void @f(i1 %c) {{\n  br label %b0\n", "b{1}:\n  br i1 %c, label %b{0}, label %b0\n",
     "b{1}:\n  ret void\n}}\n"},
    {"constants", "define void @f(i32* %p) {{\n", "  store i32 {0}, i32* %p\n", "  ret void\n}}\n"},
    {"metadata", "!0 = !{{}}\n", "!{0} = !{{!{1}, !\"n{0}\", i32 {0}}}\n", "!chain = !{{!{1}}}\n"},
};

// Each is followed by kLibraryMetadata.
constexpr Direction kShaderDirections[] = {
    {"operations", "declare float @dx.op.unary.f32(i32, float) readnone nounwind\ndefine float @f(float %v0) {{\n",
     "  %v{0} = call float @dx.op.unary.f32(i32 13, float %v{1})\n",
     "  ret float %v{1}\n}}\n!dx.entryPoints = !{{!1000000}}\n"},
    {"loops", "define void @f(i1 %c) {{\n  br label %b0\n", "b{1}:\n  br i1 %c, label %b{0}, label %b0\n",
     "b{1}:\n  ret void\n}}\n!dx.entryPoints = !{{!1000000}}\n"},
    {"calls", "define internal void @f0() {{\n  ret void\n}}\n",
     "define internal void @f{0}() {{\n  call void @f{1}()\n  ret void\n}}\n",
     "define void @f() {{\n  call void @f{1}()\n  ret void\n}}\n!dx.entryPoints = !{{!1000000}}\n"},
    {"entries", "!0 = !{{i32 8, i32 7}}\n",
     "define void @f{0}() {{\n  ret void\n}}\n!{0} = !{{void ()* @f{0}, !\"f{0}\", null, null, !0}}\n",
     "!dx.entryPoints = !{{!1000000", ", !{0}", "}}\n"},
};
constexpr std::string_view kLibraryMetadata = R"(target triple = "dxil-ms-dx"
!1000000 = !{null, !"", null, null, null}
!1000001 = !{i32 1, i32 6}
!1000002 = !{!"lib", i32 6, i32 6}
!dx.version = !{!1000001}
!dx.valver = !{!1000001}
!dx.shaderModel = !{!1000002}
)";

std::string TextOf(const Direction& direction, size_t size) {
  std::string text = fmt::format(fmt::runtime(direction.start));
  for (const auto& [step, end] :
       {std::pair(direction.step, direction.end), std::pair(direction.second_step, direction.second_end)}) {
    for (size_t i = 1; i <= size; ++i) text += fmt::format(fmt::runtime(step), i, i - 1);
    text += fmt::format(fmt::runtime(end), size + 1, size);
  }
  return text;
}

// In both, the size stands in for the count of instructions.
Sample GenerateModule(const Direction& direction, size_t size) {
  const std::string text = TextOf(direction, size);
  return {OrExit(bitcode::WriteModule(OrExit(text::ParseModule(text)))), text, size, false, ""};
}

Sample GenerateShader(const Direction& direction, size_t size) {
  const std::string text = TextOf(direction, size).append(kLibraryMetadata);
  return {"", "", size, false, OrExit(container::Assemble(text, {}, {})).bytes};
}

std::vector<Workload> AtBothSizes(std::span<const Direction> directions, Sample (*generate)(const Direction&, size_t)) {
  std::vector<Workload> all;
  for (const Direction& direction : directions) {
    for (const size_t size : kScalingSizes) {
      all.push_back(
          Lazy(fmt::format("{}_{}", direction.name, size), [=] { return Samples{generate(direction, size)}; }));
    }
  }
  return all;
}

}  // namespace

const std::vector<Workload>& ShaderWorkloads() {
  static const std::vector<Workload> workloads = []() -> std::vector<Workload> {
    const char* corpus = std::getenv("DXILKIT_CORPUS");
    if (corpus == nullptr) {
      std::cerr << "DXILKIT_CORPUS is not set, so the shaders are the small samples of tests/data.\n";
      return {FromPath("samples", fs::path(DXILKIT_SOURCE_DIR) / "tests/data/edits")};
    }
    const fs::path root(corpus);
    return {FromPath("big_100k", root / "bench/big_100k_material_library-1.dxil"),
            FromPath("big_10k_debug", root / "bench/big_10k_deferred_lighting-2.dxil"),
            FromPath("public", root / "public")};
  }();
  return workloads;
}

std::optional<Workload> ModernWorkload(std::string_view version) {
  const char* folder = std::getenv("DXILKIT_MODERN");
  if (folder == nullptr) return std::nullopt;
  return Lazy("modern", [newest = fs::path(folder) / "22", own = fs::path(folder) / version] {
    Samples samples;
    for (const fs::directory_entry& entry : fs::directory_iterator(newest)) {
      const size_t instructions = OrExit(bitcode::ReadModernModule(ContentsOf(entry.path()))).CountInsts();
      samples.push_back({ContentsOf(own / entry.path().filename()), "", instructions, false, ""});
    }
    return samples;
  });
}

const std::vector<Workload>& ScalingWorkloads() {
  static const std::vector<Workload> workloads = AtBothSizes(kDirections, GenerateModule);
  return workloads;
}

const std::vector<Workload>& GrowingShaderWorkloads() {
  static const std::vector<Workload> workloads = AtBothSizes(kShaderDirections, GenerateShader);
  return workloads;
}

}  // namespace dxilkit::bench
