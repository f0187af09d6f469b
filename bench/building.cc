// Measures the public API beside parsing the same code: "api/<work>", with a counter that is the ratio.
#include <cmath>

#include "bench/measure.h"
#include "container/shader.h"
#include "dxilkit/analysis.h"
#include "dxilkit/shader_builder.h"
#include "ir/support/status.h"

namespace dxilkit::bench {
namespace {

constexpr int kInstructions = 100'000;

// As a front end emits it: a load, arithmetic on a local, and a store under a condition. A round leaves 20
// instructions, at five places in the source.
absl::StatusOr<Shader> Build(bool has_lines, int instructions = kInstructions) {
  ShaderBuilder b({.profile = "cs_6_0"});
  b.AddResource({.name = "data", .type = "RWByteAddressBuffer"});
  const Value data = b.Handle("data");
  const Value none = b.Undef(Type::Int32());
  const Value no_float = b.Undef(Type::Float());
  const Value thread = b.Op("ThreadId", {b.Int32(0)});
  const Editor::Local sum = b.AddLocal(Type::Float());
  for (int round = 0; round < instructions / 20; ++round) {
    const auto mark = [&](uint32_t column) {
      if (has_lines) b.SetSource({{"a.hlsl", static_cast<uint32_t>(round + 1), column}});
    };
    mark(1);
    const Value place = b.Binary("shl", b.Binary("add", thread, b.Int32(round % 256)), b.Int32(2));
    const Value loaded = b.Extract(b.Op("BufferLoad", {data, place, none}, Type::Float()), 0);
    Value value = b.Read(sum);
    for (int step = 0; step < 3; ++step) {
      mark(2 + step);
      const Value product = b.Binary("fmul fast", value, b.Float(0.5 + step));
      value = b.Op("FMax", {b.Binary("fadd fast", product, loaded), loaded});
    }
    b.Assign(sum, value);
    const Value taken = b.AddBlock();
    const Value after = b.AddBlock();
    b.Branch(b.Compare("fcmp fast olt", value, loaded), taken, after);
    b.InsertAtEnd(taken);
    mark(5);
    b.Assign(sum, b.Binary("fsub fast", b.Op("Sqrt", {value}), loaded));
    b.Op("BufferStore", {data, place, none, b.Read(sum), no_float, no_float, no_float, b.Int8(1)});
    b.Branch(after);
    b.InsertAtEnd(after);
  }
  b.Return();
  return std::move(b).Finish();
}

// As tools/examples/check_bounds.cc does, but only at every `step`th access.
absl::Status CheckBounds(Editor& editor, int64_t step) {
  editor.AddResource({.name = "log", .type = "RWByteAddressBuffer"});
  const Handles handles(editor);
  int64_t accesses = 0;
  for (const Value access : editor.Instructions()) {
    if (!editor.OperationOf(access).starts_with("Buffer") || accesses++ % step != 0) continue;
    const std::vector<Value> operands = editor.Operands(access);
    if (!handles.TargetOf(operands[1])) return Error("a handle has no resource");
    const Value rest = editor.SplitBlock(access);
    const Value report = editor.AddBlock();
    const Value size = editor.Extract(editor.Op("GetDimensions", {operands[1], editor.Undef(Type::Int32())}), 0);
    editor.Branch(editor.Compare("icmp ult", operands[2], size), rest, report);
    editor.InsertAtEnd(report);
    editor.ResourceAtomic(AtomicOp::kAdd, editor.Handle("log"), {editor.Int32(0)}, editor.Int32(1));
    editor.Branch(rest);
  }
  return absl::OkStatus();
}

// As from a file, so that an edit has to verify it first.
absl::StatusOr<Shader> BuildAndLoad(bool has_lines) {
  ASSIGN_OR_RETURN(Shader built, Build(has_lines));
  ASSIGN_OR_RETURN(const Saved saved, std::move(built).Save());
  return Shader::Load(saved.bytes);
}

// The two take turns, and the best time of each counts. The text is that of `built`, and `work` is handed a copy.
// Parsing is without the indexes that a public Shader adds, while the work includes them.
void MeasureBesideParsing(benchmark::State& state, const absl::StatusOr<Shader>& built,
                          absl::FunctionRef<absl::StatusOr<Shader>(Shader&)> work) {
  absl::StatusOr<Shader> copy = built;
  const absl::StatusOr<Shader> made = copy.ok() ? work(*copy) : copy;
  const absl::Status saved = made.ok() ? made->Save().status() : made.status();
  if (!saved.ok()) return state.SkipWithError(saved.ToString().c_str());
  const std::string text = built->Print(TextForm::kModule).value_or("");
  double ours = HUGE_VAL, parsing = HUGE_VAL;
  for (auto _ : state) {
    copy = built;
    ours = std::min(ours, Seconds([&] { return work(*copy).ok(); }));
    parsing = std::min(parsing, Seconds([&] { return container::Shader::Load(text).ok(); }));
  }
  if (ours < 0 || parsing < 0) return state.SkipWithError("a run failed");
  state.counters["instructions"] = static_cast<double>(made->code().Instructions().size());
  state.counters["ms"] = 1000 * ours;
  state.counters["parsing_ms"] = 1000 * parsing;
  state.counters["cost"] = ours / parsing;
}

void MeasureBuilding(benchmark::State& state) {
  const bool has_lines = state.range(0) != 0;
  MeasureBesideParsing(state, Build(has_lines), [&](Shader& /*built*/) { return Build(has_lines); });
}

void MeasureInstrumenting(benchmark::State& state) {
  const bool has_lines = state.range(2) != 0;
  MeasureBesideParsing(
      state, state.range(1) != 0 ? BuildAndLoad(has_lines) : Build(has_lines),
      [&](Shader& shader) -> absl::StatusOr<Shader> {
        RETURN_IF_ERROR(shader.Edit([&](Editor& editor) { return CheckBounds(editor, state.range(0)); }));
        return std::move(shader);
      });
}

// The first Spell of a shader, and of an editor that has made many changes. Then each round adds an instruction with a
// place of its own, spells it, and erases the one from the round before.
void MeasureSpelling(benchmark::State& state) {
  absl::StatusOr<Shader> shader = Build(/*has_lines=*/true, static_cast<int>(state.range(0)));
  if (!shader.ok()) return state.SkipWithError(shader.status().ToString().c_str());
  const std::vector<Value> all = shader->code().Instructions();
  const auto microseconds = [&](const Code& code) {
    return 1e6 * Seconds([&] { return !code.Spell(all[all.size() - 3]).empty(); });
  };
  state.counters["first_us"] = microseconds(shader->code());
  const auto edit = [&](Editor& editor) {
    RETURN_IF_ERROR(CheckBounds(editor, 1));
    state.counters["first_edited_us"] = microseconds(editor);
    Value last;
    uint32_t round = 0;
    for (auto _ : state) {
      constexpr size_t kStride = 7919;
      editor.InsertBefore(all[++round * kStride % all.size()]);
      editor.SetSource({{"a.hlsl", round}});
      const Value added = editor.Op("Sqrt", {editor.Float(2)});
      benchmark::DoNotOptimize(editor.Spell(added));
      if (last) editor.Erase(last);
      last = added;
    }
    editor.Erase(last);
    return absl::OkStatus();
  };
  const absl::Status status = shader->Edit(edit);
  if (!status.ok()) state.SkipWithError(status.ToString().c_str());
}

BENCHMARK(MeasureSpelling)->Name("api/spell")->Arg(10'000)->Arg(100'000)->Arg(1'000'000)->Iterations(10'000);
BENCHMARK(MeasureBuilding)->Name("api/build")->ArgName("lines")->DenseRange(0, 1)->Unit(benchmark::kMillisecond);
BENCHMARK(MeasureInstrumenting)
    ->Name("api/instrument")
    ->ArgNames({"step", "loaded", "lines"})
    ->ArgsProduct({{5, 1}, {0, 1}, {0, 1}})
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace dxilkit::bench
