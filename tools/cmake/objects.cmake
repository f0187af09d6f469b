# The library's objects, compiled once for the static and the shared library, in three degrees of optimization.
# Each entry is a pattern for the start of a path. tests/layers_test.cc has the layers.

# These are compiled for size. Each takes a few thousandths of the time at most, or is a pass that few modules need.
set(cold passes/patch container/compare container/reflect container/validate container/text/annotate
  "container/[^/]*$" "container/format/(input|rdat|root_signature|subobjects)")
set(warm "")
# Parting a folder costs compile time, which only a release repays.
if(CMAKE_BUILD_TYPE STREQUAL Release OR CMAKE_CONFIGURATION_TYPES)
  list(APPEND cold
    "ir/(analysis/source_places|diagnostic|dwarf|fold_expression|masked_access)" "ir/text/(color|graph|printer|walk_filter)" "ir/transform/(importer|line_table|short_chains)"
    ir/dxil/shader_module ir/dxil/metadata/metadata_writer "ir/dxil/analysis/(counters|members)"
    "ir/dxil/edit/(hlsl_types|import_annotation|new_resource|repair|resource_edits|shader_builder|signature_packing)"
    "ir/interp/(interpreter|program|routine|texture/textures)"
    "ir/interp/shader/(bindings|compare|entry|inventor|run\\.|schedule|stage_inputs|word_kinds)"
    "bitcode/read/(dump|places|modern_attributes|modern_debug_info)" "passes/lower/(entry|handle_arrays|resource_choices|root_signature|signatures)"
    "passes/legalize/control/(call_targets|code_pointers|reducible|tail_recursion)"
    passes/legalize/memory/masked_accesses
    "passes/validate/(attachments|barriers|cbuffers|dxc_view|elements|functions|groupshared|llvm_|matrices|mesh)"
    "passes/validate/(metadata|needs|nodes|raytracing|report|resources|signatures|stages|validate|variables)"
    "container/build/(annotation_import|pipeline_state|rebuild|recipes|record_order|reflection_module|resource_names)"
    "container/build/rdat/(build|node_records|stage_records)"
    "container/text/listing/(buffer_definitions|listing|pipeline_state|subobjects|view_id_state)"
    "container/text/trailer/(lossless|parser|printer)")
  # What the interpreter falls back on, and what a front end calls for each instruction.
  set(warm "ir/interp/(evaluate|integer|intrinsics|real_ops)" "ir/interp/shader/(arithmetic_ops|texture_ops|wave_ops)"
    "ir/text/(first_uses|live_|fixed_numbering)"
    "tools/api/(code|edit_state|editor\\.|editor_globals|editor_instructions|handles)")
endif()

set(folders ir bitcode passes container tools/api)
dxilkit_objects(dxilkit_core FOLDERS ir bitcode EXCEPT ir/dxil ${warm} ${cold})
dxilkit_objects(dxilkit_shaders FOLDERS ${folders} ONLY ir/dxil passes container ${warm} EXCEPT ${cold})
dxilkit_objects(dxilkit_cold FOLDERS ${folders} ONLY tools/api ${cold} EXCEPT tools/api/c/ ${warm})
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # A whole folder in one unit would otherwise use up the budget for inlining before its hot loops have had their share.
  target_compile_options(dxilkit_core PRIVATE --param=inline-unit-growth=150)
  # These save size. Only the core has loops so tight that padding pays.
  target_compile_options(dxilkit_core PRIVATE -fno-align-jumps -fno-reorder-blocks-and-partition)
  target_compile_options(dxilkit_shaders PRIVATE -fno-align-functions -fno-align-jumps -fno-reorder-blocks-and-partition
    -fno-align-loops -freorder-blocks-algorithm=simple)
  # At -Os it takes the move of an empty std::optional for a read.
  target_compile_options(dxilkit_cold PRIVATE -Wno-maybe-uninitialized)
endif()
dxilkit_optimize_less(-O2 dxilkit_shaders)
dxilkit_optimize_less(-Os dxilkit_cold)
target_compile_definitions(dxilkit_cold PRIVATE DXILKIT_VERSION="${dxilkit_VERSION}")
