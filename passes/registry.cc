// Every built-in pass and pipeline.
#include <algorithm>

#include "passes/legalize/control/passes.h"
#include "passes/legalize/memory/passes.h"
#include "passes/legalize/module/passes.h"
#include "passes/legalize/values/passes.h"
#include "passes/lower/passes.h"
#include "passes/optimize/passes.h"
#include "passes/runner.h"
#include "passes/validate/validate.h"

namespace dxilkit::passes {
namespace {

template <Opcode... kOpcodes>
bool HasAny(const ir::Module& /*module*/, const Census& census) {
  return (census.Has(kOpcodes) || ...);
}

bool HasBulkIntrinsics(const ir::Module& module, const Census& /*census*/) {
  return DeclaresIntrinsic(module, ir::IsBulk);
}

bool HasMemory(const ir::Module& module, const Census& census) {
  return module.uses_opaque_pointers || !module.variables.empty() ||
         HasAny<Opcode::kAlloca, Opcode::kGep, Opcode::kLoad, Opcode::kStore>(module, census) ||
         HasBulkIntrinsics(module, census);
}

bool IsLegal(const ir::Module& module, Origin origin) {
  Report report({.wants_first_errors = true});
  CheckLegalCode(module, origin, report);
  return !report.has_errors();
}

// A shader that is legal DXIL already is left exactly as it is, tidy or not.
bool NeedsLegalizing(const ir::Module& module, const Census& census) {
  return !census.origin().is_dxil || module.uses_opaque_pointers || HasConstant(module, ir::ConstantKind::kPoison) ||
         !module.source_filename.empty() || HasModernAttributes(module, census) || HasModernDebugInfo(module, census) ||
         HasModernMetadata(module) || module.triple != dxil::kTriple || !IsLegal(module, census.origin());
}

bool MayHaveSubroutines(const ir::Module& module, const Census& census) {
  return census.origin().is_dxil && module.Definitions().size() > 1;
}

constexpr Step IfChanged(Step step) {
  step.only_if_changed = true;
  return step;
}

constexpr Step ForDxil(Step step) {
  step.only_for_dxil = true;
  return step;
}

constexpr Step Trusting(Step step) {
  step.follows_legalizing = true;
  return step;
}

// clang-format off
// Dead ends go first, so that the functions whose addresses only they take are no targets of calls.
constexpr Step kLegalizeControlSteps[] = {
    IsolateDeadEnds, ResolveCodePointers, EliminateTailRecursion, ExitAtTraps, InlineSignatureUsers, MakeReducible};
constexpr Pass kLegalizeControl = {.name = "legalize-control",
                                   .summary = "The part of legalize that rewrites control flow and calls",
                                   .steps = kLegalizeControlSteps};

// Each step may make what only later ones remove: intrinsics make aggregates and odd widths, memory makes bit fields.
constexpr Step kLegalizeCodeSteps[] = {
    EliminateUnreachable, ExpandIntrinsics, ExpandMaskedAccesses, ExpandLocalAtomics, PackNarrowLanes,
    SplitMemoryAccesses, SplitAggregates, NarrowLaneIndices, Scalarize, EliminateFreeze, IfChanged(RemoveDeadCode),
    LegalizeMemory, NarrowGepIndices, Scalarize, IfChanged(Simplify), IfChanged(RemoveDeadCode),
    LegalizeIntegers, DowngradeOperations, IfChanged(Simplify), EliminateUndef, IfChanged(RemoveDeadCode),
    TypePointers, LegalizeLifetimes, EliminateUndef, IfChanged(EliminateBitCasts)};
constexpr Pass kLegalizeCode = {.name = "legalize-code",
                                .summary = "The part of legalize that rewrites instructions and memory",
                                .steps = kLegalizeCodeSteps};

constexpr Step kDowngradeSteps[] = {DowngradeAttributes, DowngradeMetadata, DowngradeDebugInfo};
constexpr Pass kDowngrade = {.name = "downgrade",
                             .summary = "The part of legalize that converts attributes, metadata and debug info",
                             .steps = kDowngradeSteps};

// Linkage comes first as well, so that dead code cannot fail and more signatures can change.
constexpr Step kLegalizeSteps[] = {
    FinalizeLinkage, kLegalizeControl, kLegalizeCode, FinalizeLinkage, kDowngrade,
    Trusting(CheckLegality), Trusting(SetDxilLayout)};
constexpr Pass kLegalize = {.name = "legalize",
                            .summary = "Make modern LLVM IR legal DXIL, or say why it cannot be",
                            .has_work = NeedsLegalizing,
                            .steps = kLegalizeSteps,
                            .sets_triple = true};

constexpr Step kRemoveRecursionSteps[] = {IsolateDeadEnds, EliminateTailRecursion};
constexpr Pass kRemoveRecursion = {.name = "remove-recursion",
                                   .summary = "Remove tail recursion, and recursion on paths that never return",
                                   .has_work = HasRecursion,
                                   .steps = kRemoveRecursionSteps};

constexpr Step kOptimizeSteps[] = {
    kRemoveRecursion, Inline, PromoteAllocas, Simplify, SimplifyBranches, EliminateCommonSubexpressions, Simplify,
    ForDxil(EliminateUndef), RemoveDeadCode};
constexpr Pass kOptimize = {.name = "optimize",
                            .summary = "Inline, keep variables in values, and remove what is redundant",
                            .steps = kOptimizeSteps};

// A branch that is gone may show another constant, as where a loop runs once.
constexpr Step kFoldSteps[] = {
    PropagateConstants, SimplifyBranches, PropagateConstants, SimplifyBranches, Simplify, ForDxil(EliminateUndef),
    RemoveDeadCode, SimplifyBranches, RemoveDeadCode};
constexpr Pass kFold = {.name = "fold",
                        .summary = "Fold constants through operations and branches, and remove what that leaves dead",
                        .steps = kFoldSteps};

// Without the first two steps, for code in which no call is left.
constexpr Pass kOptimizeInlined = {.name = kOptimize.name, .steps = kOptimize.steps.subspan(2)};

constexpr Step kLowerSteps[] = {
    LowerEntry, LowerRootSignature, RemoveDeadGlobals, LowerHints, kLegalizeControl, Inline,
    LowerSignatures, ExpandMaskedAccesses, PromoteAllocas, SelectFromResourceArrays, RemoveDeadCode,
    SeparateResourceChoices, LowerResources, LowerIntrinsics, FinalizeLinkage,
    ExpandIntrinsics, SplitMemoryAccesses, SplitAggregates, ScalarizeAll, kLegalizeCode, SplitPackedI64,
    kOptimizeInlined, EliminateUndef, MergeBufferAccesses, RemoveDeadCode,
    FinalizeLinkage, kDowngrade, Trusting(SetDxilLayout), Trusting(CheckLegality), FinishLowering};
constexpr Pass kLower = {.name = "lower",
                         .summary = "Make a DXIL shader of the IR that clang emits for HLSL",
                         .steps = kLowerSteps,
                         .sets_triple = true};
// clang-format on

constexpr Pass kPasses[] = {
    kLegalize,
    kLegalizeControl,
    kLegalizeCode,
    kDowngrade,
    kLower,
    kOptimize,
    kFold,
    kRemoveRecursion,

    {"isolate-dead-ends", "End each path that never returns in a trap, and remove the code that only it needs",
     IsolateDeadEnds, MayHaveDeadEnds},
    {"resolve-code-pointers", "Turn calls and jumps through pointers into switches", ResolveCodePointers,
     HasCodePointers},
    {"eliminate-tail-recursion", "Turn tail recursion into loops", EliminateTailRecursion, HasRecursion},
    {"exit-at-traps", "Turn traps into returns", ExitAtTraps, HasTraps},
    {"inline-signature-users", "Inline the functions that use a shader's inputs or outputs", InlineSignatureUsers,
     MayHaveSubroutines},
    {"make-reducible", "Give each loop one entry", MakeReducible, HasIrreducibleLoops},

    {"expand-intrinsics", "Turn LLVM's integer and exact float intrinsics into plain instructions", ExpandIntrinsics,
     HasExpandableIntrinsics},
    {"split-aggregates", "Split struct and array values, arguments and results into their members", SplitAggregates,
     HasAggregateValues},
    {"scalarize", "Split the vector operations that the target lacks into their lanes", Scalarize, HasVectors},
    {"scalarize-all", "Split vector operations into their lanes, whatever the target", ScalarizeAll, HasVectors},
    {"narrow-lane-indices", "Give insertelement and extractelement i32 indices", NarrowLaneIndices,
     HasAny<Opcode::kExtractElement, Opcode::kInsertElement>},
    {"eliminate-freeze", "Remove freeze, so that a frozen undef or poison is one fixed value", EliminateFreeze,
     HasAny<Opcode::kFreeze>},
    {"legalize-integers", "Carry i8, i128 and all other illegal widths in legal ones", LegalizeIntegers,
     HasIllegalIntegers},
    {"split-packed-i64", "Split i64 into two i32, if the module uses it only to pack bits", SplitPackedI64},
    {"downgrade-operations", "Replace fneg, and the flags that LLVM 3.7 lacks", DowngradeOperations,
     HasModernOperations},
    {"eliminate-undef", "Replace poison, and undef where DXIL forbids it", EliminateUndef},
    {"eliminate-unreachable", "Replace unreachable by a return", EliminateUnreachable, HasAny<Opcode::kUnreachable>},
    {"eliminate-bitcasts", "Give phis, selects, constants and loads the type that their users want", EliminateBitCasts,
     HasAny<Opcode::kBitCast>},
    {"simplify", "Fold constants and identities", Simplify},
    {"propagate-constants", "Fold DXIL's operations too, and follow constants through branches", PropagateConstants},
    {"remove-dead-code", "Remove the instructions, blocks and globals that nothing needs", RemoveDeadCode},

    {"expand-masked-accesses", "Turn masked loads, stores, gathers and scatters into a branch for each lane",
     ExpandMaskedAccesses, HasMaskedAccesses},
    {"pack-narrow-lanes", "Copy and combine vectors of bytes a word at a time", PackNarrowLanes, HasNarrowVectors},
    {"split-memory-accesses", "Split loads and stores of aggregates and illegal vectors into one for each number",
     SplitMemoryAccesses, HasAny<Opcode::kLoad, Opcode::kStore>},
    {"expand-local-atomics", "Turn atomic operations on a thread's own memory into loads and stores",
     ExpandLocalAtomics, HasAny<Opcode::kAtomicRmw, Opcode::kCmpXchg>},
    {"legalize-memory", "Give every object a legal type and every access a typed GEP: the next six passes at once",
     LegalizeMemory, HasMemory},
    {"resolve-pointers", "Turn pointers in phis, selects, calls, comparisons, memory and integers into offsets",
     ResolvePointers},
    {"expand-memory-intrinsics", "Turn memcpy, memmove and memset into typed loads and stores, in loops if need be",
     ExpandMemoryIntrinsics, HasBulkIntrinsics},
    {"flatten-arrays", "Give nested arrays one dimension", FlattenArrays},
    {"scalarize-storage", "Turn vectors in memory into arrays, where the target forbids them", ScalarizeStorage},
    {"legalize-byte-geps", "Turn byte offsets and stepped pointers into typed GEPs from the whole object",
     LegalizeByteGeps},
    {"widen-memory", "Keep i8 and other illegal widths in 32-bit words", WidenMemory},
    {"narrow-gep-indices", "Make the indices of GEPs i32", NarrowGepIndices, HasAny<Opcode::kGep>},
    {"type-pointers", "Give every opaque pointer its pointee", TypePointers},
    {"set-dxil-layout", "Switch to DXIL's triple and data layout", SetDxilLayout},
    {"legalize-lifetimes", "Give lifetime markers their 3.7 form, or drop them below shader model 6.6",
     LegalizeLifetimes},
    {"inline", "Inline every call of a defined function", Inline},
    {"promote-allocas", "Turn allocas, and variables that only the entry point uses, into values", PromoteAllocas,
     HasMemory},
    {"eliminate-common-subexpressions", "Reuse what a dominating instruction has computed or loaded",
     EliminateCommonSubexpressions},
    {"simplify-branches", "Remove constant branches, unreachable and empty blocks, and phis of one value",
     SimplifyBranches},

    {"finalize-linkage", "Make internal what is neither entry nor export, and remove what is dead", FinalizeLinkage},
    {"remove-dead-globals", "Remove unused declarations, and unused internal functions and variables",
     RemoveDeadGlobals},
    {"downgrade-attributes", "Give attributes their LLVM 3.7 forms, or drop them", DowngradeAttributes,
     HasModernAttributes},
    {"downgrade-metadata", "Keep the metadata that DXIL allows, in the forms that it allows", DowngradeMetadata},
    {"downgrade-debug-info", "Convert debug info to LLVM 3.7's", DowngradeDebugInfo, HasModernDebugInfo},
    {"strip-debug", "Remove all debug info", StripDebug},
    {.name = "check-legality",
     .summary = "Fail unless the code is legal DXIL",
     .run = CheckLegality,
     .only_reads = true},
    {.name = "validate", .summary = "Fail unless the module is a valid shader", .run = Validate, .only_reads = true},

    {"lower-entry", "Describe clang's entry point in DXIL metadata", LowerEntry},
    {"lower-root-signature", "Serialize clang's description of the root signature", LowerRootSignature,
     HasRootSignature},
    {"lower-signatures", "Turn the inputs and outputs of a vertex or pixel shader into signatures", LowerSignatures,
     HasInputsOrOutputs},
    {"select-from-resource-arrays", "Turn indices into local arrays of resources into selects",
     SelectFromResourceArrays, HasResourceArrays},
    {"lower-hints", "Put clang's hints in DXIL's terms, or drop them", LowerHints},
    {"separate-resource-choices", "Turn phis and selects of resources into branches around their uses",
     SeparateResourceChoices},
    {"lower-resources", "Turn bindings into records and handles, and pointers into buffer operations", LowerResources},
    {"lower-intrinsics", "Turn llvm.* and llvm.dx.* intrinsics into DXIL operations", LowerIntrinsics},
    {"merge-buffer-accesses", "Join loads and stores of neighbouring components", MergeBufferAccesses},
    {"finish-lowering", "Set the final layout, derive the shader flags and check the shader", FinishLowering},
};

}  // namespace

std::vector<Pass> AllPasses() { return {std::begin(kPasses), std::end(kPasses)}; }

const Pass* FindPass(std::string_view name) {
  const Pass* found =
      std::find_if(std::begin(kPasses), std::end(kPasses), [&](const Pass& pass) { return pass.name == name; });
  return found != std::end(kPasses) ? found : nullptr;
}

const Pass& PassOf(const Step& step) {
  if (step.pipeline != nullptr) return *step.pipeline;
  return *std::find_if(std::begin(kPasses), std::end(kPasses), [&](const Pass& pass) { return pass.run == step.run; });
}

}  // namespace dxilkit::passes
