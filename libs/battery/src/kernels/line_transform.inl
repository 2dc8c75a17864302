// The discrete Fourier transform of a short line of points, with another line in every lane.

#if HWY_TARGET == HWY_SCALAR
HWY_INLINE reals plus_product(reals sum, reals a, reals b) { return sum + a * b; }
HWY_INLINE reals minus_product(reals sum, reals a, reals b) { return sum - a * b; }
#else
HWY_INLINE reals plus_product(reals sum, reals a, reals b) { return hn::MulAdd(a.v, b.v, sum.v); }
HWY_INLINE reals minus_product(reals sum, reals a, reals b) {
  return hn::NegMulAdd(a.v, b.v, sum.v);
}
#endif

struct points {
  reals re;
  reals im;
};

HWY_INLINE points operator+(points a, points b) { return {a.re + b.re, a.im + b.im}; }
HWY_INLINE points operator-(points a, points b) { return {a.re - b.re, a.im - b.im}; }
HWY_INLINE points operator*(points a, points b) {
  return {minus_product(a.re * b.re, a.im, b.im), plus_product(a.re * b.im, a.im, b.re)};
}
HWY_INLINE points scaled(reals factor, points a) { return {factor * a.re, factor * a.im}; }
HWY_INLINE points plus_scaled(points sum, reals factor, points a) {
  return {plus_product(sum.re, factor, a.re), plus_product(sum.im, factor, a.im)};
}

/// A line holds each point as a vector of real parts and then a vector of imaginary parts.
constexpr std::size_t point_size = 2 * lane_count;

HWY_INLINE points load_points(const double* line, std::size_t index) {
  return {load(line + index * point_size), load(line + index * point_size + lane_count)};
}
HWY_INLINE void store_points(points value, double* line, std::size_t index) {
  store(value.re, line + index * point_size);
  store(value.im, line + index * point_size + lane_count);
}

/// Sets `minus` to a - i b and `plus` to a + i b.
HWY_INLINE void quarter_turns(points a, points b, points& minus, points& plus) {
  minus = {a.re + b.im, a.im - b.re};
  plus = {a.re - b.im, a.im + b.re};
}

HWY_INLINE void butterfly(std::array<points, 2>& x) { x = {x[0] + x[1], x[0] - x[1]}; }

HWY_INLINE void butterfly(std::array<points, 3>& x) {
  constexpr double sine = 0.8660254037844386;
  const points sum = x[1] + x[2];
  quarter_turns(plus_scaled(x[0], -0.5, sum), scaled(sine, x[1] - x[2]), x[1], x[2]);
  x[0] = x[0] + sum;
}

HWY_INLINE void butterfly(std::array<points, 4>& x) {
  const points even = x[0] + x[2];
  const points odd = x[1] + x[3];
  quarter_turns(x[0] - x[2], x[1] - x[3], x[1], x[3]);
  x[0] = even + odd;
  x[2] = even - odd;
}

HWY_INLINE void butterfly(std::array<points, 5>& x) {
  constexpr double cos1 = 0.30901699437494745;
  constexpr double cos2 = -0.8090169943749475;
  constexpr double sin1 = 0.9510565162951535;
  constexpr double sin2 = 0.5877852522924731;
  const points sum1 = x[1] + x[4];
  const points gap1 = x[1] - x[4];
  const points sum2 = x[2] + x[3];
  const points gap2 = x[2] - x[3];
  quarter_turns(plus_scaled(plus_scaled(x[0], cos1, sum1), cos2, sum2),
                plus_scaled(scaled(sin1, gap1), sin2, gap2), x[1], x[4]);
  quarter_turns(plus_scaled(plus_scaled(x[0], cos2, sum1), cos1, sum2),
                plus_scaled(scaled(sin2, gap1), -sin1, gap2), x[2], x[3]);
  x[0] = x[0] + sum1 + sum2;
}

HWY_INLINE void butterfly(std::array<points, 8>& x) {
  constexpr double half_root = 0.7071067811865476;
  std::array<points, 4> even{x[0], x[2], x[4], x[6]};
  std::array<points, 4> odd{x[1], x[3], x[5], x[7]};
  butterfly(even);
  butterfly(odd);
  const auto eighth_turn = [](points a) { return scaled(half_root, {a.re + a.im, a.im - a.re}); };
  const points turned = eighth_turn(odd[1]);
  x[0] = even[0] + odd[0];
  x[4] = even[0] - odd[0];
  x[1] = even[1] + turned;
  x[5] = even[1] - turned;
  quarter_turns(even[2], odd[2], x[2], x[6]);
  quarter_turns(even[3], eighth_turn(odd[3]), x[3], x[7]);
}

template <std::size_t Radix, bool Twiddled>
HWY_INLINE void run_butterfly(double* first, std::size_t stride, const unit_root* twiddles) {
  std::array<points, Radix> x;
  HWY_UNROLL(8)
  for (std::size_t k = 0; k < Radix; ++k) x[k] = load_points(first, k * stride);
  butterfly(x);
  store_points(x[0], first, 0);
  HWY_UNROLL(8)
  for (std::size_t k = 1; k < Radix; ++k) {
    if constexpr (Twiddled) x[k] = x[k] * points{twiddles[k - 1].re, twiddles[k - 1].im};
    store_points(x[k], first, k * stride);
  }
}

template <std::size_t Radix>
HWY_NOINLINE void run_stage(const line_plan::stage& cut, double* line, std::size_t length) {
  const std::size_t stride = cut.stride;
  const unit_root* twiddles = cut.twiddles.data();
  for (std::size_t block = 0; block < length; block += Radix * stride) {
    run_butterfly<Radix, false>(line + block * point_size, stride, twiddles);
    for (std::size_t offset = 1; offset < stride; ++offset) {
      run_butterfly<Radix, true>(line + (block + offset) * point_size, stride,
                                 twiddles + offset * (Radix - 1));
    }
  }
}

void run_any_stage(const line_plan::stage& cut, double* line, std::size_t length) {
  switch (cut.radix) {
    case 2:
      return run_stage<2>(cut, line, length);
    case 3:
      return run_stage<3>(cut, line, length);
    case 4:
      return run_stage<4>(cut, line, length);
    case 5:
      return run_stage<5>(cut, line, length);
    default:
      return run_stage<8>(cut, line, length);
  }
}

// After the first stage each block is finished in turn, while it is in the nearest cache.
void transform_line(const line_plan& plan, double* line) {
  run_any_stage(plan.stages.front(), line, plan.length);
  const std::size_t block = plan.stages.front().stride;
  for (std::size_t first = 0; first < plan.length; first += block) {
    for (std::size_t i = 1; i < plan.stages.size(); ++i) {
      run_any_stage(plan.stages[i], line + first * point_size, block);
    }
  }
}
