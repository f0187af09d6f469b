// What a front end asks of the builder: locals, sources, hints and resources.
#include <cstring>
#include <random>

#include "dxilkit/analysis.h"
#include "dxilkit/run.h"
#include "tests/support/files.h"
#include "tests/tools/api/building.h"

namespace dxilkit {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using testing::ErrorOf;
using testing::Finished;
using ::testing::HasSubstr;
using ::testing::Not;

std::vector<uint32_t> WordsAfterRunning(const Shader& shader, const BufferSlot& slot, size_t count) {
  BoundResources resources{.buffers = {{slot, {std::string(4 * count, '\0')}}}};
  EXPECT_OK(RunShader(shader, {}, resources).status());
  std::vector<uint32_t> words(count);
  std::memcpy(words.data(), resources.buffers[slot].bytes.data(), 4 * count);
  return words;
}

// Emits random statements, and gives a function that does the same to plain numbers.
class RandomStatements {
 public:
  using Numbers = std::vector<uint32_t>;
  using Effect = std::function<void(Numbers&)>;
  static constexpr uint32_t kLocals = 4;

  RandomStatements(Editor& editor, uint32_t seed) : b_(editor), random_(seed) {
    while (locals.size() < kLocals) locals.push_back(b_.AddLocal(Type::Int32()));
  }

  Effect Block(int depth) {
    std::vector<Effect> steps(1 + random_() % 3);
    for (Effect& step : steps)
      step = depth == 0 || random_() % 2 == 0 ? Sum() : random_() % 2 == 0 ? If(depth) : Loop(depth);
    return [steps](Numbers& numbers) {
      for (const Effect& step : steps) step(numbers);
    };
  }

  std::vector<Editor::Local> locals;

 private:
  Effect Sum() {
    const uint32_t to = random_() % kLocals, from = random_() % kLocals, step = random_() % 3;
    b_.Assign(locals[to], step == 0 ? b_.Read(locals[from]) : b_.Binary("add", b_.Read(locals[from]), b_.Int32(step)));
    return [=](Numbers& numbers) { numbers[to] = numbers[from] + step; };
  }

  Effect If(int depth) {
    const uint32_t tested = random_() % kLocals;
    const Value odd = b_.AddBlock(), after = b_.AddBlock();
    b_.Branch(b_.Cast("trunc", b_.Read(locals[tested]), Type::Bool()), odd, after);
    b_.InsertAtEnd(odd);
    const Effect body = Block(depth - 1);
    b_.Branch(after);
    b_.InsertAtEnd(after);
    return [=](Numbers& numbers) {
      if (numbers[tested] % 2 != 0) body(numbers);
    };
  }

  Effect Loop(int depth) {
    const Editor::Local left = b_.AddLocal(Type::Int32());
    const Value start = b_.AddBlock(), after = b_.AddBlock();
    b_.Assign(left, b_.Int32(3));
    b_.Branch(start);
    b_.InsertAtEnd(start);
    const Effect body = Block(depth - 1);
    b_.Assign(left, b_.Binary("sub", b_.Read(left), b_.Int32(1)));
    b_.Branch(b_.Compare("icmp ne", b_.Read(left), b_.Int32(0)), start, after);
    b_.InsertAtEnd(after);
    return [=](Numbers& numbers) {
      for (int turn = 0; turn < 3; ++turn) body(numbers);
    };
  }

  Editor& b_;
  std::mt19937 random_;
};

TEST(Locals, BecomeValuesThatComputeTheSame) {
  for (uint32_t seed = 0; seed < 60; ++seed) {
    ShaderBuilder b({.profile = "cs_6_0"});
    b.AddResource({.name = "out", .type = "RWByteAddressBuffer"});
    RandomStatements statements(b, seed);
    RandomStatements::Numbers expected(RandomStatements::kLocals);
    statements.Block(4)(expected);
    for (size_t index = 0; index < expected.size(); ++index) {
      b.ResourceAtomic(AtomicOp::kExchange, b.Handle("out"), {b.Int32(4 * static_cast<int64_t>(index))},
                       b.Read(statements.locals[index]));
    }
    const Shader shader = Finished(b);
    EXPECT_EQ(WordsAfterRunning(shader, {'u'}, expected.size()), expected) << seed;
    EXPECT_THAT(shader.Print(TextForm::kModule).value(), Not(HasSubstr("alloca")));
  }
}

TEST(Locals, RefuseAnotherTypeAndAnotherFunction) {
  ShaderBuilder typed({.profile = "cs_6_0"}), moved({.profile = "cs_6_0"});
  typed.Assign(typed.AddLocal(Type::Float()), typed.Int32(1));
  EXPECT_THAT(ErrorOf(typed.status()), HasSubstr("Assign: the value has another type"));
  const Editor::Local local = moved.AddLocal(Type::Float());
  moved.InsertAtEnd(moved.AddBlock(moved.AddFunction("g", Type::Void(), {})));
  moved.Read(local);
  EXPECT_THAT(ErrorOf(moved.status()), HasSubstr("another function"));
}

// Each step takes any of the ids so far. Most such edits are wrong, and must only fail.
TEST(Editing, AtRandomGivesAFaultOrASoundShader) {
  const Shader original = Shader::Load(testing::ReadData("reflect/inlined-1.dxil")).value();
  int sound = 0;
  for (uint32_t seed = 0; seed < 1500; ++seed) {
    std::mt19937 random(seed);
    Shader shader = original;
    const absl::Status status = shader.Edit([&](Editor& e) {
      std::vector<Value> ids = e.Instructions();
      const auto any = [&] { return ids[random() % ids.size()]; };
      e.InsertBefore(ids.back());
      const Editor::Local local = e.AddLocal(Type::Float());
      ids.insert(ids.end(), {e.BlockOf(ids[0]), e.Float(1), local.slot});
      const std::function<void()> steps[] = {[&] { e.InsertBefore(any()); },
                                             [&] { e.InsertAtEnd(any()); },
                                             [&] { e.Assign(local, any()); },
                                             [&] { ids.push_back(e.Read(local)); },
                                             [&] { e.Erase(any()); },
                                             [&] { e.Replace(any(), any()); },
                                             [&] { e.SetOperand(any(), 1, any()); },
                                             [&] { ids.push_back(e.Branch(e.SplitBlock(any()))); },
                                             [&] {
                                               e.SetSource({{"a", 1}});
                                             },
                                             [&] { ids.push_back(e.Branch(any())); },
                                             [&] { e.MakePrecise(any()); },
                                             [&] { ids.push_back(e.AddBlock()); },
                                             [&] { e.Spell(any()); },
                                             [&] { Uses(e).Of(any()); },
                                             [&] { Handles(e).TargetOf(any()); },
                                             [&] { ControlFlow(e, e.EntryPoints()[0]).Dominates(any(), any()); }};
      for (int step = 0; step < 5; ++step) steps[random() % std::size(steps)]();
      return absl::OkStatus();
    });
    sound += status.ok() ? 1 : 0;
    EXPECT_OK(shader.Edit([](Editor&) { return absl::OkStatus(); })) << seed;
  }
  EXPECT_GT(sound, 50);
}

std::vector<SourceLocation> SourceOfFirst(const Shader& shader, std::string_view operation) {
  const Code code = shader.code();
  for (const Value call : code.Instructions()) {
    if (code.OperationOf(call) == operation) return code.SourceOf(call);
  }
  return {{"absent"}};
}

TEST(Sources, SurviveSaving) {
  ShaderBuilder b({.profile = "ps_6_0"});
  const Value x = b.LoadInput(b.AddInput({"X"}), 0);
  const std::vector<SourceLocation> own = {{"a.toy", 3, 7, "Shade"}};
  const std::vector<SourceLocation> inlined = {{"lib \"1\".toy", 20, 2, "Helper"}, {"b.toy", 4, 1, "Shade"}};
  b.SetSource(own);
  const Value sine = b.Op("Sin", {x});
  b.SetSource(inlined);
  const Value cosine = b.Op("Cos", {sine});
  b.SetSource({});
  b.StoreOutput(b.AddOutput({"SV_Depth"}), 0, cosine);
  const Shader shader = Finished(b);
  EXPECT_EQ(SourceOfFirst(shader, "Sin"), own);
  EXPECT_EQ(SourceOfFirst(shader, "Cos"), inlined);
  EXPECT_THAT(SourceOfFirst(shader, "StoreOutput"), ElementsAre());
  EXPECT_EQ(Assemble(shader.Print().value()).value().bytes, shader.Save().value().bytes);
}

TEST(Sources, JoinThoseThatAShaderHas) {
  Shader shader = Shader::Load(testing::ReadData("reflect/inlined-1.dxil")).value();
  ASSERT_OK(shader.Edit([](Editor& editor) {
    editor.InsertAtStart(editor.EntryPoints()[0]);
    editor.SetSource({{"probe.toy", 9, 1}});
    editor.Op("Discard", {editor.Bool(false)});
    return absl::OkStatus();
  }));
  shader = testing::Reloaded(shader);
  EXPECT_THAT(SourceOfFirst(shader, "Discard"), ElementsAre(SourceLocation{"probe.toy", 9, 1, "main"}));
  EXPECT_EQ(SourceOfFirst(shader, "Sin").size(), 2U);
}

TEST(Hints, AndPreciseReachTheListing) {
  ShaderBuilder b({.profile = "ps_6_0"});
  const Value x = b.LoadInput(b.AddInput({"X"}), 0);
  const Value loop = b.AddBlock(), done = b.AddBlock();
  const Value sum = b.MakePrecise(b.Binary("fadd fast", x, x));
  const Value mad = b.MakePrecise(b.Op("FMad", {sum, x, x}));
  EXPECT_TRUE(b.IsPrecise(sum) && b.IsPrecise(mad) && !b.IsPrecise(x));
  const Value test = b.Compare("fcmp olt", mad, x);
  b.SetHint(b.Branch(test, loop, done), BranchHint::kFlatten);
  b.InsertAtEnd(loop);
  b.SetHint(b.Branch(test, loop, done), BranchHint::kLoop);
  b.InsertAtEnd(done);
  EXPECT_THAT(Finished(b).Print().value(),
              AllOf(HasSubstr("= fadd float"), HasSubstr("!dx.precise"), HasSubstr("!\"dx.controlflow.hints\", i32 2}"),
                    HasSubstr("!\"llvm.loop.unroll.disable\"")));
}

TEST(Resources, ComeFromTheHeap) {
  ShaderBuilder b({.profile = "cs_6_6"});
  const Value handle = b.HeapHandle(
      {.type = "RWStructuredBuffer", .fields = {{"a", Scalar::kUint}, {"b", Scalar::kUint, 2}}}, b.Int32(5));
  const Handles::Target target = Handles(b).TargetOf(handle).value();
  EXPECT_TRUE(target.is_from_heap);
  EXPECT_EQ(target.index, b.Int32(5));
  EXPECT_EQ(target.resource.size, 12U);
  b.ResourceAtomic(AtomicOp::kAdd, handle, {b.Int32(1), b.Int32(4)}, b.Int32(9));
  b.Barrier(BarrierMode::kUavDevice | BarrierMode::kSyncGroup);
  b.ResourceAtomic(AtomicOp::kUnsignedMin, handle, {b.Int32(1), b.Int32(4)}, b.Int32(7));
  EXPECT_THAT(WordsAfterRunning(Finished(b), {'h', 5}, 6), ElementsAre(0, 0, 0, 0, 7, 0));

  ShaderBuilder old({.profile = "cs_6_5"});
  old.HeapHandle({.type = "SamplerState"}, old.Int32(0));
  EXPECT_THAT(ErrorOf(old.status()), HasSubstr("needs shader model 6.6"));
}

TEST(Resources, HaveNestedStructsAndStrides) {
  const std::vector<BufferField> fields = {
      {"scale"},
      {.name = "lights", .array_length = 2, .fields = {{"direction", Scalar::kFloat, 3}}, .struct_name = "Light"}};
  ShaderBuilder b({.profile = "cs_6_0"});
  b.AddResource({.name = "Frame", .type = "ConstantBuffer", .fields = fields});
  b.AddResource({.name = "items", .type = "StructuredBuffer", .fields = fields, .size = 32});
  std::vector<std::string> rows;
  const Reflection reflection = Finished(b).Reflect().value();
  for (const ReflectedBinding& binding : reflection.bindings) {
    const ReflectedField& lights = binding.fields.at(1);
    rows.push_back(fmt::format("{}: {} at {} by {}, {}", binding.size, lights.type, lights.offset, lights.stride,
                               binding.fields.at(2).name));
  }
  EXPECT_THAT(rows,
              ElementsAre("44: Light[2] at 16 by 16, lights.direction", "32: Light[2] at 4 by 12, lights.direction"));

  ShaderBuilder tight({.profile = "cs_6_0"});
  tight.AddResource({.type = "StructuredBuffer", .fields = fields, .size = 24});
  EXPECT_THAT(ErrorOf(tight.status()), HasSubstr("takes 28 bytes, more than the stride of 24"));
}

TEST(Resources, OfEveryTypeAreValidByDefault) {
  for (const char* profile : {"ps_6_5", "ps_6_8"}) {
    ShaderBuilder b({.profile = profile});
    for (const char* type :
         {"RaytracingAccelerationStructure", "Texture2DMS", "TextureCubeArray", "RWTexture3D", "Buffer",
          "RasterizerOrderedByteAddressBuffer", "RWStructuredBuffer", "SamplerComparisonState"}) {
      b.AddResource({.name = type, .type = type});
      b.Handle(type);
    }
    const Reflection reflection = Finished(b).Reflect().value();
    EXPECT_EQ(reflection.bindings.size(), 8U);
    for (const ReflectedBinding& binding : reflection.bindings) EXPECT_EQ(binding.type, binding.name);
  }
}

}  // namespace
}  // namespace dxilkit
