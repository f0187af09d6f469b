// Meant for ThreadSanitizer, but it also checks that results do not depend on the thread.
#include <atomic>
#include <thread>

#include "dxilkit.h"
#include "dxilkit/parts.h"
#include "dxilkit/shader.h"
#include "dxilkit/validation.h"
#include "tests/support/files.h"
#include "tests/support/status.h"

namespace dxilkit {
namespace {

// Reads a shared shader in every way, and changes a copy of it.
std::string Exercise(const Shader& shared, const std::string& bytes) {
  std::string all = shared.Print().value() + shared.Save().value().bytes + ToJson(shared.Reflect().value());
  const Code code = shared.code();
  for (const Value instruction : code.Instructions()) all += code.Spell(code.TypeOf(instruction));
  all += Assemble(Disassemble(bytes, TextForm::kPlain).value()).value().bytes;

  Shader copy = shared;
  EXPECT_OK(copy.RunPasses("legalize,strip-debug"));
  EXPECT_OK(copy.MoveResource("bloom", "t9"));
  all += copy.Save().value().bytes;

  dxilkit_result* const result = dxilkit_sign(bytes.data(), bytes.size(), nullptr);
  all.append(dxilkit_result_data(result), dxilkit_result_size(result));
  dxilkit_result_destroy(result);
  return all;
}

TEST(Threads, ShareAShaderAndAgree) {
  constexpr int kThreads = 4;
  const std::string bytes = testing::ReadData("edits/grade-4.dxil");
  ASSERT_OK_AND_ASSIGN(const Shader shared, Shader::Load(bytes));
  std::vector<std::string> results(kThreads);
  std::atomic<int> started = 0;
  std::vector<std::thread> threads;
  threads.reserve(kThreads);
  for (std::string& result : results) {
    threads.emplace_back([&, out = &result] {
      // Not a std::latch: that of MinGW's libstdc++ 12 can miss its wake-up and then waits for ever.
      for (++started; started < kThreads;) std::this_thread::yield();
      for (int round = 0; round < 5; ++round) *out = Exercise(shared, bytes);
    });
  }
  for (std::thread& thread : threads) thread.join();
  EXPECT_THAT(results, ::testing::Each(Exercise(shared, bytes)));
}

// A listing that takes several pieces, with a spelling that is first met in each of them.
std::string LongShader() {
  std::string added;
  for (int i = 0; i < 9000; ++i)
    added += "  %v" + std::to_string(i) + " = fadd fast float %20, " + std::to_string(i / 3) + ".0\n";
  std::string text = Disassemble(testing::ReadData("edits/grade-1.dxil")).value();
  return Assemble(text.insert(text.find("  %21 = "), added)).value().bytes;
}

void OnTwoThreads(const std::function<void()>& work) {
  std::thread other(work);
  work();
  other.join();
}

TEST(Threads, ValidationOnTwoFindsAWrongDigest) {
  std::string bytes = LongShader();
  EXPECT_THAT(Validate(bytes, {}, {.on_threads = OnTwoThreads}).value().findings, ::testing::IsEmpty());
  bytes[4] ^= 1;
  EXPECT_EQ(Validate(bytes, {}, {.on_threads = OnTwoThreads}).value().findings.at(0).rule, "Strict.Digest");
}

TEST(Threads, AListingInPiecesIsTheWholeOne) {
  const std::string bytes = LongShader();
  const LoadOptions shared{.on_threads = OnTwoThreads};
  for (const TextForm form : {TextForm::kLossless, TextForm::kPlain, TextForm::kModule}) {
    const std::string whole = Disassemble(bytes, form).value();
    for (LoadOptions options : {LoadOptions(), shared}) {
      std::string joined;
      int pieces = 0;
      const auto write = [&](std::string_view piece) {
        joined += piece;
        ++pieces;
      };
      options.limits.max_printed_bytes = whole.size();
      EXPECT_OK(DisassembleTo(write, bytes, form, options));
      EXPECT_TRUE(joined == whole);
      EXPECT_GT(pieces, 2);
      for (const size_t limit : {whole.size() - 1, whole.size() / 2}) {
        options.limits.max_printed_bytes = limit;
        EXPECT_EQ(DisassembleTo(write, bytes, form, options).code(), absl::StatusCode::kResourceExhausted);
      }
    }
  }
}

TEST(Threads, ShareOneCode) {
  const Shader shader = Shader::Load("@table = constant [2 x i32] [i32 7001, i32 7002]").value();
  const Code code = shader.code();
  std::vector<std::string> spelled(4);
  std::vector<std::thread> threads;
  threads.reserve(spelled.size());
  for (std::string& text : spelled)
    threads.emplace_back([&] { text = code.Spell(code.Operands(code.InitializerOf(code.Variables()[0]))[1]); });
  for (std::thread& thread : threads) thread.join();
  EXPECT_EQ(spelled, std::vector<std::string>(4, "i32 7002"));
}

}  // namespace
}  // namespace dxilkit
