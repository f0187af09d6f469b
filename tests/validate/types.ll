; The types of memory. tests/tools/rules_test.py describes the format.

; CASE cs_6_0 what memory cannot hold
%Rows = type { [2 x [2 x float]] }
  %array = alloca [4 x float]
  %rows = alloca %Rows
  %grid = alloca [2 x [2 x float]] ; ERROR: Types.NoMultiDim
  %vector = alloca <2 x float> ; ERROR: Types.NoVector
  %odd = alloca i24 ; ERROR: Types.IntWidth
  %bytes = alloca [4 x i8] ; ERROR: Types.I8
  %quad = alloca fp128 ; ERROR: Types.Defined
  %holder = alloca { float* } ; ERROR: Types.NoPtrToPtr
  %pointer = alloca float* ; WARNING: Strict.Type
  %sizes = alloca %dx.types.Dimensions ; ERROR: Decl.DxilNsReserved

; CASE cs_6_9 vectors need two lanes
  %two = alloca <2 x float>
  %one = alloca <1 x float> ; ERROR: Types.NoVector

; CASE lib_6_3 a library has any vector
  %one = alloca <1 x float>
