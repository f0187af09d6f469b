// Stands in for the hlsl.h that Debian's clang-22 lacks: HLSL's types, and the intrinsic functions that clang can
// express. A function that maps to one builtin is an alias of it, so no wrapper shows up in the IR.
#ifndef DXILKIT_HLSL_PRELUDE_H
#define DXILKIT_HLSL_PRELUDE_H

namespace hlsl {

typedef unsigned int uint;
typedef int int32_t;
typedef unsigned int uint32_t;
typedef long int64_t;
typedef unsigned long uint64_t;

typedef float float32_t;
typedef double float64_t;

#define P_ROWS(T, R)                                                                  \
  typedef vector<T, R> T##R;                                                          \
  typedef matrix<T, R, 1> T##R##x1; typedef matrix<T, R, 2> T##R##x2;                 \
  typedef matrix<T, R, 3> T##R##x3; typedef matrix<T, R, 4> T##R##x4;
#define P_SHAPES(T) P_ROWS(T, 1) P_ROWS(T, 2) P_ROWS(T, 3) P_ROWS(T, 4)
P_SHAPES(bool) P_SHAPES(int) P_SHAPES(uint) P_SHAPES(half) P_SHAPES(float) P_SHAPES(double)
P_SHAPES(int32_t) P_SHAPES(uint32_t) P_SHAPES(int64_t) P_SHAPES(uint64_t) P_SHAPES(float32_t) P_SHAPES(float64_t)

#ifdef __HLSL_ENABLE_16_BIT
typedef short int16_t;
typedef unsigned short uint16_t;
typedef half float16_t;
P_SHAPES(int16_t) P_SHAPES(uint16_t) P_SHAPES(float16_t)
#define P_IF16(...) __VA_ARGS__
#else
#define P_IF16(...)
#endif

// Signatures: F is the HLSL name, B the builtin, T the element type, N the width (empty: scalar).
#define P_ALIAS(B) __attribute__((clang_builtin_alias(B)))
#define P_ARG1(F, B, T, N) P_ALIAS(B) T##N F(T##N);
#define P_ARG2(F, B, T, N) P_ALIAS(B) T##N F(T##N, T##N);
#define P_ARG3(F, B, T, N) P_ALIAS(B) T##N F(T##N, T##N, T##N);
#define P_TO_BOOL(F, B, T, N) P_ALIAS(B) bool##N F(T##N);
#define P_TO_INT(F, B, T, N) P_ALIAS(B) int##N F(T##N);
#define P_TO_UINT(F, B, T, N) P_ALIAS(B) uint##N F(T##N);
#define P_TO_FLOAT(F, B, T, N) P_ALIAS(B) float##N F(T##N);
#define P_TEST(F, B, T, N) P_ALIAS(B) bool F(T##N);
#define P_ACT(F, B, T, N) P_ALIAS(B) void F(T##N);
#define P_DOT(F, B, T, N) P_ALIAS(B) T F(T##N, T##N);
#define P_LANE(F, B, T, N) P_ALIAS(B) T##N F(T##N, uint);

// Type families: apply signature S to every width of every member.
#define P_EACH(S, F, B, T) S(F, B, T, ) S(F, B, T, 2) S(F, B, T, 3) S(F, B, T, 4)
#define P_REAL(S, F, B) P_EACH(S, F, B, half) P_EACH(S, F, B, float)
#define P_SINT(S, F, B) P_IF16(P_EACH(S, F, B, int16_t)) P_EACH(S, F, B, int) P_EACH(S, F, B, int64_t)
#define P_UINT(S, F, B) P_IF16(P_EACH(S, F, B, uint16_t)) P_EACH(S, F, B, uint) P_EACH(S, F, B, uint64_t)
#define P_INTS(S, F, B) P_SINT(S, F, B) P_UINT(S, F, B)
#define P_FLOATS(S, F, B) P_REAL(S, F, B) P_EACH(S, F, B, double)
#define P_NUMBERS(S, F, B) P_INTS(S, F, B) P_FLOATS(S, F, B)

#define P_LIBM(F) P_REAL(P_ARG1, F, __builtin_elementwise_##F)
P_LIBM(sin) P_LIBM(cos) P_LIBM(tan) P_LIBM(asin) P_LIBM(acos) P_LIBM(atan)
P_LIBM(sinh) P_LIBM(cosh) P_LIBM(tanh) P_LIBM(exp) P_LIBM(exp2) P_LIBM(log) P_LIBM(log2)
P_LIBM(log10) P_LIBM(sqrt) P_LIBM(floor) P_LIBM(ceil) P_LIBM(trunc)
P_REAL(P_ARG1, round, __builtin_elementwise_roundeven)
P_REAL(P_ARG2, atan2, __builtin_elementwise_atan2)
P_REAL(P_ARG2, pow, __builtin_elementwise_pow)
P_REAL(P_ARG1, frac, __builtin_hlsl_elementwise_frac)
P_REAL(P_ARG1, rsqrt, __builtin_hlsl_elementwise_rsqrt)
P_REAL(P_ARG1, degrees, __builtin_hlsl_elementwise_degrees)
P_REAL(P_ARG1, radians, __builtin_hlsl_elementwise_radians)
P_REAL(P_ARG1, normalize, __builtin_hlsl_normalize)
P_REAL(P_ARG2, step, __builtin_hlsl_step)
P_REAL(P_ARG3, lerp, __builtin_hlsl_lerp)
P_REAL(P_TO_BOOL, isinf, __builtin_hlsl_elementwise_isinf)
P_REAL(P_TO_BOOL, isnan, __builtin_hlsl_elementwise_isnan)
P_REAL(P_ARG1, ddx, __builtin_hlsl_elementwise_ddx_coarse)
P_REAL(P_ARG1, ddy, __builtin_hlsl_elementwise_ddy_coarse)
P_REAL(P_ARG1, ddx_coarse, __builtin_hlsl_elementwise_ddx_coarse)
P_REAL(P_ARG1, ddy_coarse, __builtin_hlsl_elementwise_ddy_coarse)
P_REAL(P_ARG1, ddx_fine, __builtin_hlsl_elementwise_ddx_fine)
P_REAL(P_ARG1, ddy_fine, __builtin_hlsl_elementwise_ddy_fine)
P_EACH(P_ACT, clip, __builtin_hlsl_elementwise_clip, float)
P_REAL(P_DOT, dot, __builtin_hlsl_dot)
P_INTS(P_DOT, dot, __builtin_hlsl_dot)
P_FLOATS(P_ARG1, rcp, __builtin_hlsl_elementwise_rcp)
P_FLOATS(P_ARG1, saturate, __builtin_hlsl_elementwise_saturate)
P_FLOATS(P_ARG1, abs, __builtin_elementwise_abs)
P_SINT(P_ARG1, abs, __builtin_elementwise_abs)
P_NUMBERS(P_ARG2, min, __builtin_elementwise_min)
P_NUMBERS(P_ARG2, max, __builtin_elementwise_max)
P_NUMBERS(P_ARG3, clamp, __builtin_hlsl_elementwise_clamp)
P_NUMBERS(P_ARG3, mad, __builtin_hlsl_mad)
P_NUMBERS(P_TO_INT, sign, __builtin_hlsl_elementwise_sign)
P_NUMBERS(P_TEST, all, __builtin_hlsl_all) P_EACH(P_TEST, all, __builtin_hlsl_all, bool)
P_NUMBERS(P_TEST, any, __builtin_hlsl_any) P_EACH(P_TEST, any, __builtin_hlsl_any, bool)
P_EACH(P_ARG2, and, __builtin_hlsl_and, bool)
P_EACH(P_ARG2, or, __builtin_hlsl_or, bool)
P_UINT(P_ARG1, reversebits, __builtin_elementwise_bitreverse)
P_INTS(P_TO_UINT, firstbitlow, __builtin_hlsl_elementwise_firstbitlow)
P_EACH(P_TO_FLOAT, f16tof32, __builtin_hlsl_elementwise_f16tof32, uint)
P_ARG2(cross, __builtin_hlsl_crossf16, half, 3)
P_ARG2(cross, __builtin_hlsl_crossf32, float, 3)
P_ARG2(AddUint64, __builtin_hlsl_adduint64, uint, 2)
P_ARG2(AddUint64, __builtin_hlsl_adduint64, uint, 4)
P_ALIAS(__builtin_hlsl_dot4add_i8packed) int dot4add_i8packed(uint, uint, int);
P_ALIAS(__builtin_hlsl_dot4add_u8packed) uint dot4add_u8packed(uint, uint, uint);
P_IF16(inline float dot2add(half2 a, half2 b, float sum) { return __builtin_dx_dot2add(a, b, sum); })

// A comparison of vectors gives integers in clang, from which a template could deduce no vector of bools. It would
// then take the first lane as one bool.
template <typename T> T select(bool c, T a, T b) { return c ? a : b; }
#define P_SELECT(N)                                                                                                   \
  template <typename T> vector<T, N> select(bool##N c, vector<T, N> a, vector<T, N> b) {                              \
    return __builtin_hlsl_select(c, a, b);                                                                            \
  }                                                                                                                   \
  template <typename T> vector<T, N> select(bool##N c, vector<T, N> a, T b) { return select(c, a, (vector<T, N>)b); } \
  template <typename T> vector<T, N> select(bool##N c, T a, vector<T, N> b) { return select(c, (vector<T, N>)a, b); } \
  template <typename T> vector<T, N> select(bool##N c, T a, T b) { return select(c, (vector<T, N>)a, (vector<T, N>)b); }
P_SELECT(2) P_SELECT(3) P_SELECT(4)

// Bit casts.
#define P_CAST(F, R)                                                                  \
  template <typename T> constexpr R F(T v) { return __builtin_bit_cast(R, v); }       \
  template <typename T, int N> constexpr vector<R, N> F(vector<T, N> v) {             \
    return __builtin_bit_cast(vector<R, N>, v);                                       \
  }
P_CAST(asfloat, float) P_CAST(asint, int) P_CAST(asuint, uint)
P_IF16(P_CAST(asfloat16, half) P_CAST(asint16, int16_t) P_CAST(asuint16, uint16_t))
#define P_HALVES(F, B, T, N)                                                          \
  P_ALIAS(__builtin_hlsl_asdouble) double##N asdouble(uint##N, uint##N);              \
  P_ALIAS(__builtin_hlsl_elementwise_splitdouble) void asuint(double##N, out uint##N, out uint##N);
P_EACH(P_HALVES, , , )

// Functions with no builtin of their own. The DXIL firstbithigh operations count from the top bit.
#define P_BITS(F, B, T, N)                                                            \
  inline uint##N countbits(T##N v) { return (uint##N)__builtin_elementwise_popcount(v); } \
  inline uint##N firstbithigh(T##N v) {                                               \
    uint##N fromTop = __builtin_hlsl_elementwise_firstbithigh(v);                     \
    return select(fromTop == ~0u, fromTop, (uint)(sizeof(T) * 8 - 1) - fromTop);      \
  }
P_INTS(P_BITS, , )

#define P_CURVES(F, B, T, N)                                                          \
  inline T##N ldexp(T##N v, T##N e) { return exp2(e) * v; }                           \
  inline T##N smoothstep(T##N lo, T##N hi, T##N v) {                                  \
    T##N t = saturate((v - lo) / (hi - lo));                                          \
    return ((T)3 - (T)2 * t) * t * t;                                                 \
  }                                                                                   \
  inline T##N fmod(T##N a, T##N b) {                                                  \
    T##N ratio = a / b, part = frac(abs(ratio));                                      \
    return select(ratio >= (T)0, part, (T##N)-part) * b;                              \
  }                                                                                   \
  inline T##N modf(T##N v, out T##N whole) { whole = trunc(v); return v - whole; }    \
  inline void sincos(T##N v, out T##N s, out T##N c) { s = sin(v); c = cos(v); }      \
  inline bool##N isfinite(T##N v) { return and(!isinf(v), !isnan(v)); }               \
  inline T##N fwidth(T##N v) { return abs(ddx(v)) + abs(ddy(v)); }
P_REAL(P_CURVES, , )

// A scalar beside a vector stands for all of its lanes. Without these, no overload would be the best.
// The scalar has the type of a lane, or else that of a literal.
template <typename T> struct Lane { typedef T Own; typedef int Other; };
template <> struct Lane<int> { typedef int Own; };
template <> struct Lane<half> { typedef half Own; typedef int Other; typedef float Real; };
#define P_V(A) vector<T, N> A
#define P_OWN(A) typename Lane<T>::Own A
#define P_OTHER(A) typename Lane<T>::Other A
#define P_LITERAL(A) typename Lane<T>::Real A
#define P_MIXED2_OF(F, A, B)                                                          \
  template <typename T, int N> vector<T, N> F(A(a), B(b)) { return F((vector<T, N>)a, (vector<T, N>)b); }
#define P_MIXED3_OF(F, A, B, C)                                                       \
  template <typename T, int N> vector<T, N> F(A(a), B(b), C(c)) {                     \
    return F((vector<T, N>)a, (vector<T, N>)b, (vector<T, N>)c);                      \
  }
#define P_MIXED2(F, S) P_MIXED2_OF(F, P_V, S) P_MIXED2_OF(F, S, P_V)
#define P_MIXED3(F, S)                                                                \
  P_MIXED3_OF(F, P_V, P_V, S) P_MIXED3_OF(F, P_V, S, P_V) P_MIXED3_OF(F, S, P_V, P_V) \
  P_MIXED3_OF(F, P_V, S, S) P_MIXED3_OF(F, S, P_V, S) P_MIXED3_OF(F, S, S, P_V)
#define P_MIXED(S)                                                                    \
  P_MIXED2(min, S) P_MIXED2(max, S) P_MIXED2(pow, S) P_MIXED2(fmod, S)                \
  P_MIXED2(step, S) P_MIXED2(atan2, S) P_MIXED2(ldexp, S)                             \
  P_MIXED3(clamp, S) P_MIXED3(lerp, S) P_MIXED3(mad, S) P_MIXED3(smoothstep, S)
P_MIXED(P_OWN) P_MIXED(P_OTHER) P_MIXED(P_LITERAL)

inline half length(half v) { return abs(v); }
inline float length(float v) { return abs(v); }
inline half distance(half a, half b) { return abs(a - b); }
inline float distance(float a, float b) { return abs(a - b); }
template <typename T, int N> T length(vector<T, N> v) { return sqrt(dot(v, v)); }
template <typename T, int N> T distance(vector<T, N> a, vector<T, N> b) { return length(a - b); }
template <typename T, int N> vector<T, N> reflect(vector<T, N> ray, vector<T, N> n) {
  return ray - (T)2 * n * dot(ray, n);
}
template <typename T, int N> vector<T, N> refract(vector<T, N> ray, vector<T, N> n, T eta) {
  T c = dot(n, ray), k = (T)1 - eta * eta * ((T)1 - c * c);
  return select(k < (T)0, (vector<T, N>)0, eta * ray - (eta * c + sqrt(k)) * n);
}
template <typename T, int N>
vector<T, N> faceforward(vector<T, N> n, vector<T, N> ray, vector<T, N> facing) {
  return select(dot(ray, facing) < (T)0, n, -n);
}
template <typename T> vector<T, 4> dst(vector<T, 4> a, vector<T, 4> b) {
  return vector<T, 4>(1, a.y * b.y, a.z, b.w);
}
inline float4 lit(float diffuse, float specular, float power) {
  return float4(1, max(diffuse, 0.0f), diffuse < 0 || specular < 0 ? 0 : pow(specular, power), 1);
}
inline int4 D3DCOLORtoUBYTE4(float4 color) { return (int4)(color.zyxw * 255.001953f); }

// Synchronisation, waves and resources.
#define P_SYNC(B) P_ALIAS(B) __attribute__((convergent))
P_SYNC(__builtin_hlsl_group_memory_barrier_with_group_sync) void GroupMemoryBarrierWithGroupSync();
P_SYNC(__builtin_hlsl_wave_active_all_true) bool WaveActiveAllTrue(bool);
P_SYNC(__builtin_hlsl_wave_active_any_true) bool WaveActiveAnyTrue(bool);
P_SYNC(__builtin_hlsl_wave_active_ballot) uint4 WaveActiveBallot(bool);
P_SYNC(__builtin_hlsl_wave_active_count_bits) uint WaveActiveCountBits(bool);
P_SYNC(__builtin_hlsl_wave_get_lane_count) uint WaveGetLaneCount();
P_SYNC(__builtin_hlsl_wave_get_lane_index) uint WaveGetLaneIndex();
P_SYNC(__builtin_hlsl_wave_is_first_lane) bool WaveIsFirstLane();
P_NUMBERS(P_ARG1, WaveActiveSum, __builtin_hlsl_wave_active_sum)
// clang takes a vector of unsigned numbers for signed ones here, so those go lane by lane.
#define P_BY_LANE(F, B, T)                                                            \
  P_ARG1(F, B, T, )                                                                   \
  inline T##2 F(T##2 v) { return T##2(F(v.x), F(v.y)); }                              \
  inline T##3 F(T##3 v) { return T##3(F(v.x), F(v.y), F(v.z)); }                      \
  inline T##4 F(T##4 v) { return T##4(F(v.x), F(v.y), F(v.z), F(v.w)); }
#define P_ORDER(F, B)                                                                 \
  P_SINT(P_ARG1, F, B) P_FLOATS(P_ARG1, F, B)                                         \
  P_IF16(P_BY_LANE(F, B, uint16_t)) P_BY_LANE(F, B, uint) P_BY_LANE(F, B, uint64_t)
P_ORDER(WaveActiveMin, __builtin_hlsl_wave_active_min)
P_ORDER(WaveActiveMax, __builtin_hlsl_wave_active_max)
P_NUMBERS(P_LANE, WaveReadLaneAt, __builtin_hlsl_wave_read_lane_at)
P_ALIAS(__builtin_hlsl_resource_nonuniformindex) uint NonUniformResourceIndex(uint);

} // namespace hlsl
#endif
