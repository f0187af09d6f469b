// Times questions whose answers stay short while the module grows, "api/query", and the one that does not:
// "api/catch_up".
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "bench/measure.h"
#include "dxilkit/editor.h"
#include "dxilkit/shader.h"
#include "dxilkit/shader_builder.h"

namespace dxilkit::bench {
namespace {

// `pattern` for each number below `count`, which stands for {0}; {1} is the next one, and after the last, 0.
std::string Repeat(int64_t count, std::string_view pattern) {
  std::string text;
  for (int64_t index = 0; index < count; ++index)
    text += fmt::format(fmt::runtime(pattern), index, (index + 1) % count);
  return text;
}

// All the counters are of first questions, in an editor that has replaced each addition by the next.
void MeasureQueries(benchmark::State& state) {
  const int64_t size = state.range(0);
  absl::StatusOr<dxilkit::Shader> shader =
      dxilkit::Shader::Load(Repeat(size, "declare void @unused{0}()\n!named{0} = !{{}}\n") +
                            "declare void @many(...)\ndefine void @f() {\n" + Repeat(size, "%v{0} = add i32 1, 2\n") +
                            "%user = add i32 %v0, 1\ncall void (...) @many(" + Repeat(size, "i32 {0}, ") + "i32 0)" +
                            Repeat(size, ", !kind{0} !0") + ", !dx.precise !0\nret void\n}\n!0 = !{i32 1}");
  if (!shader.ok()) return state.SkipWithError(shader.status().ToString().c_str());
  const auto ask = [&](Editor& editor) {
    const std::vector<Value> all = editor.Instructions();
    for (int64_t index = 1; index < size; ++index) editor.Replace(all[index - 1], all[index]);
    const auto time = [&](const char* name, absl::FunctionRef<bool()> question) {
      const double seconds = Seconds(question);
      if (seconds < 0) state.SkipWithError(name);
      state.counters[name] = 1e6 * seconds;
    };
    time("operands_us", [&] { return editor.Operands(all[size])[0] == all[size - 1]; });
    time("instructions_us", [&] { return editor.Instructions().size() == 4; });
    time("entry_points_us", [&] { return editor.EntryPoints().empty(); });
    time("is_precise_us", [&] { return editor.IsPrecise(all[size + 1]); });
    time("spell_us", [&] { return editor.Spell(all[size + 1]).ends_with("..."); });
    return absl::OkStatus();
  };
  for (auto _ : state) {
    if (const absl::Status status = shader->Edit(ask); !status.ok()) state.SkipWithError(status.ToString().c_str());
  }
}

// Beside as many functions with only an empty block, one block amid empty ones gets an instruction and loses it, over
// and over.
void MeasureEmptyBlocks(benchmark::State& state) {
  const int64_t size = state.range(0);
  for (auto _ : state) {
    ShaderBuilder builder({.profile = "cs_6_0"});
    builder.Return();
    for (int64_t index = 0; index < size; ++index) {
      builder.AddBlock();
      builder.AddBlock(builder.AddFunction("", Type::Void(), {}));
    }
    builder.InsertAtEnd(builder.Blocks(builder.EntryPoints()[0])[size / 2]);
    state.counters["edits_ms"] = 1e3 * Seconds([&] {
                                   for (int64_t index = 0; index < size; ++index) builder.Erase(builder.Return());
                                   return true;
                                 });
    const double seconds = Seconds([&] { return builder.Instructions().size() == 1; });
    if (seconds < 0 || !builder.status().ok()) state.SkipWithError("instructions_us");
    state.counters["instructions_us"] = 1e6 * seconds;
  }
}

// Every instruction leads to one ring of as many nodes, so each erasure hands all of those to the next.
void MeasureCatchingUp(benchmark::State& state) {
  const int64_t size = state.range(0);
  absl::StatusOr<dxilkit::Shader> shader =
      dxilkit::Shader::Load("define void @f() {\n" + Repeat(size, "add i32 1, 2, !tag !0\n") +
                            "ret void, !tag !0\n}\n" + Repeat(size, "!{0} = distinct !{{!{1}}}\n"));
  if (!shader.ok()) return state.SkipWithError(shader.status().ToString().c_str());
  const auto erase = [&](Editor& editor) {
    const std::vector<Value> all = editor.Instructions();
    state.counters["edits_ms"] = 1e3 * Seconds([&] {
                                   for (int64_t index = 0; index < size; ++index) editor.Erase(all[index]);
                                   return true;
                                 });
    state.counters["spell_ms"] = 1e3 * Seconds([&] { return !editor.Spell(all.back()).empty(); });
    return absl::OkStatus();
  };
  for (auto _ : state) {
    if (const absl::Status status = shader->Edit(erase); !status.ok()) state.SkipWithError(status.ToString().c_str());
  }
}

BENCHMARK(MeasureQueries)->Name("api/query")->Arg(2'000)->Arg(200'000)->Iterations(1);
BENCHMARK(MeasureEmptyBlocks)->Name("api/query/empty_blocks")->Arg(2'000)->Arg(200'000)->Iterations(1);
BENCHMARK(MeasureCatchingUp)->Name("api/catch_up")->Arg(20'000)->Arg(200'000)->Iterations(1);

}  // namespace
}  // namespace dxilkit::bench
