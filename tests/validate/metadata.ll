; Named metadata, versions and the shape of records. tests/tools/rules_test.py describes the format.

; CASE cs_6_0 no version ; ERROR: Meta.Required
!dx.version = !{}

; CASE cs_6_0 another target ; ERROR: Meta.Target
target triple = "dxil-unknown-unknown"

; CASE cs_6_0 an unknown name
!mine = !{!0}
!0 = !{!"note"} ; ERROR: Meta.Known

; CASE cs_6_10 a shader model past the last
!dx.shaderModel = !{!0}
!0 = !{!"cs", i32 6, i32 11} ; ERROR: Sm.Name

; CASE cs_6_2 versions
!dx.version = !{!0}
!dx.valver = !{!1}
!0 = !{i32 1, i32 1} ; ERROR: Sm.DxilVersion
!1 = !{i32 1, i32 11} ; ERROR: Meta.VersionSupported

; CASE vs_6_0 an unknown tag
TAGS i32 99, i32 0 ; ERROR: Meta.UnknownTag

; CASE cs_6_9 a tag from a later shader model
TAGS i32 4, !{i32 1, i32 1, i32 1}, i32 24, i32 1024 ; ERROR: Meta.UnknownTag

; CASE vs_6_0 a record that cannot be read
INPUT !{i32 0, i32 1} ; ERROR: Meta.WellFormed

; CASE vs_6_0 a record with an operand too many
!dx.version = !{!0}
!0 = !{i32 1, i32 0, i32 0} ; ERROR: Meta.WellFormed

; CASE vs_6_0 an entry without a function
ENTRY !{null, !"main", null, null, null} ; ERROR: Meta.EntryFunction

; CASE vs_6_0 an entry that does not name the resources
%T = type { float }
SRV !{i32 0, %T* undef, !"texture", i32 0, i32 0, i32 1, i32 2, i32 0, !{i32 0, i32 9}}
ENTRY !{void ()* @main, !"main", null, null, null} ; WARNING: Strict.ResourceTable

; CASE cs_6_5 a wave size too early
TAGS i32 4, !{i32 1, i32 1, i32 1}, i32 11, !{i32 32} ; ERROR: Sm.WaveSizeNeedsSM66or67, Sm.IncompatibleOperation
define void @main() { ret void } ; ERROR: Sm.IncompatibleShaderModel

; CASE lib_6_7 single wave sizes
ENTRY !{void ()* @sound, !"sound", null, null, !{i32 8, i32 5, i32 4, !{i32 1, i32 1, i32 1}, i32 11, !{i32 32}}}
ENTRY !{void ()* @three, !"three", null, null, !{i32 8, i32 5, i32 4, !{i32 1, i32 1, i32 1}, i32 11, !{i32 16, i32 0, i32 0}}} ; ERROR: Sm.WaveSizeExpectsOneParam
ENTRY !{void ()* @twice, !"twice", null, null, !{i32 8, i32 5, i32 4, !{i32 1, i32 1, i32 1}, i32 11, !{i32 16}, i32 11, !{i32 32}}} ; ERROR: Sm.WaveSizeTagDuplicate
ENTRY !{void ()* @range, !"range", null, null, !{i32 8, i32 5, i32 4, !{i32 1, i32 1, i32 1}, i32 23, !{i32 16, i32 32, i32 0}}} ; ERROR: Sm.WaveSizeRangeNeedsSM68Plus, Sm.IncompatibleOperation
define void @range() { ret void } ; ERROR: Sm.IncompatibleShaderModel

; CASE lib_6_8 ranges of wave sizes
ENTRY !{void ()* @sound, !"sound", null, null, !{i32 8, i32 5, i32 4, !{i32 1, i32 1, i32 1}, i32 23, !{i32 16, i32 32, i32 0}}}
ENTRY !{void ()* @one, !"one", null, null, !{i32 8, i32 5, i32 4, !{i32 1, i32 1, i32 1}, i32 23, !{i32 16}}} ; ERROR: Sm.WaveSizeRangeExpectsThreeParams
ENTRY !{void ()* @single, !"single", null, null, !{i32 8, i32 5, i32 4, !{i32 1, i32 1, i32 1}, i32 11, !{i32 32}}} ; ERROR: Sm.WaveSizeNeedsSM66or67

; CASE cs_6_1 annotations with an unknown tag, which counts as that of functions
!dx.typeAnnotations = !{!0}
!0 = !{i32 31, void ()* @main, !{!{i32 0, !{}, !{}}}} ; WARNING: Strict.EnumValue

; CASE cs_6_6 a result's resource properties that are a number
!dx.typeAnnotations = !{!0}
!0 = !{i32 1, void ()* @main, !{!{i32 0, !{i32 10, i32 4}, !{}}}} ; ERROR: Meta.WellFormed

; CASE cs_6_6 a field's resource properties that are undefined
%s = type { i32 }
!dx.typeAnnotations = !{!0}
!0 = !{i32 0, %s undef, !1}
!1 = !{i32 4, !{i32 10, { i32, i32 } undef}} ; ERROR: Meta.WellFormed

; CASE cs_6_0 a repeated tag whose first value does not fit
TAGS i32 4, i32 7, i32 4, !{i32 1, i32 1, i32 1} ; ERROR: Meta.WellFormed

; CASE cs_6_0 a repeated tag, of which the last counts
TAGS i32 4, !{i32 0, i32 0, i32 0}, i32 4, !{i32 1, i32 1, i32 1}

; CASE lib_6_7 a second payload, which DXC does not read
%P = type { i32 }
%Q = type { float }
!dx.dxrPayloadAnnotations = !{!0}
!0 = !{i32 0, %P undef, !{!{i32 0, i32 3}}, %Q undef, !{!1}}
!1 = !{i32 5, i32 3} ; WARNING: Strict.EnumValue

; CASE vs_6_0 a zero byte in an entry's name
ENTRY !{void ()* @main, !"\00main", null, null, null} ; WARNING: Strict.Name

; CASE vs_6_0 a zero byte in the name of an element or a resource
%T = type { float }
INPUT !{i32 0, !"A\00B", i8 9, i8 0, !{i32 0}, i8 0, i32 1, i8 1, i32 0, i8 0, null} ; WARNING: Strict.Name
SRV !{i32 0, %T* undef, !"a\00b", i32 0, i32 0, i32 1, i32 2, i32 0, !{i32 0, i32 9}} ; WARNING: Strict.Name

; CASE lib_6_8 a zero byte in the name of a node
ENTRY !{void ()* @own, !"own", null, null, !{i32 8, i32 15, i32 13, i32 3, i32 4, !{i32 1, i32 1, i32 1}, i32 15, !{!"a\00", i32 0}}} ; WARNING: Strict.Name
ENTRY !{void ()* @to, !"to", null, null, !{i32 8, i32 15, i32 13, i32 3, i32 4, !{i32 1, i32 1, i32 1}, i32 21, !{!{i32 1, i32 6, i32 2, !{i32 0, i32 4, i32 2, i32 4}, i32 3, i32 1, i32 0, !{!"\00", i32 0}}}}} ; WARNING: Strict.Name

; CASE lib_6_3 a zero byte in a subobject ; WARNING: Strict.Name
!dx.subobjects = !{!0}
!0 = !{!"group", i32 11, i32 0, !"", !"", !"a\00b"}

; CASE lib_6_3 two subobjects of one name ; ERROR: Container.PartMatches
!dx.subobjects = !{!0, !1}
!0 = !{!"config", i32 10, i32 1}
!1 = !{!"config", i32 10, i32 2}

; CASE lib_6_3 a subobject that cannot be read ; ERROR: Meta.WellFormed
!dx.subobjects = !{!0}
!0 = !{!"config", i32 10}

; CASE vs_6_3 a subobject outside a library ; ERROR: Meta.Known
!dx.subobjects = !{!0}
!0 = !{!"config", i32 10, i32 1}

; CASE lib_6_7 an empty list of payload qualifiers
!dx.dxrPayloadAnnotations = !{!0}
!0 = !{i32 0} ; WARNING: Strict.EnumValue
