// Written by scripts/maths_coefficients.py. The lowest power comes first.
// clang-format off

/// (2 atanh(s) / s - 2) / z, for z = s^2 up to 0.02944.
constexpr std::array log_terms{
  0x1.5555555555558p-1,
  0x1.999999999527ep-2,
  0x1.2492492dfb1eap-2,
  0x1.c71c62da30b67p-3,
  0x1.7462b79b52148p-3,
  0x1.39fe065f9a7c5p-3,
  0x1.2b5c54b79ebe5p-3,
};

/// (e^r - 1 - r) / r^2, for r within 0.3466 of 0.
constexpr std::array exp_terms{
  0x1.0000000000001p-1,
  0x1.5555555555557p-3,
  0x1.5555555553d63p-5,
  0x1.11111111100dcp-7,
  0x1.6c16c1788b9a4p-10,
  0x1.a01a01abe7b65p-13,
  0x1.a019b90e3c799p-16,
  0x1.71de023288d0bp-19,
  0x1.289184013c6bbp-22,
  0x1.af4de76a90952p-26,
};

/// (1/4 - z) tan(pi t) / t, for z = t^2 up to 1/4.
constexpr std::array tan_terms{
  0x1.921fb54442d18p-1,
  -0x1.1d8f9b879ba85p-1,
  -0x1.1401fac064580p-3,
  -0x1.af330b1a89792p-5,
  -0x1.70da215a660e6p-6,
  -0x1.43bd7d1854379p-7,
  -0x1.1e965f29297f1p-8,
  -0x1.fa8c4a9722188p-10,
  -0x1.d6b113f533836p-11,
  -0x1.274793490ba8ep-12,
  -0x1.52220a3574e00p-12,
};
// clang-format on
