// Tests a generator's raw bits, then two ways of scaling it to a roulette wheel.

#include <array>
#include <iostream>
#include <random>

#include <seedlot/battery.hpp>
#include <seedlot/core/below.hpp>

namespace battery = seedlot::battery;

bool report(const char* subject, const std::vector<battery::finding>& findings) {
  std::cout << subject << ": " << (battery::passes(findings) ? "pass" : "fail") << '\n';
  for (const battery::finding& found : findings) {
    if (found.failed()) std::cout << "  " << found.test << ": " << found.detail << '\n';
  }
  return battery::passes(findings);
}

std::vector<battery::finding> test_wheel(auto spin) {
  battery::outcome_sample sample{{.low = 0, .high = 36}};
  while (sample.draws() < 100'000) sample.add(std::array{static_cast<std::int64_t>(spin())});
  return battery::test_outcomes(sample).findings;
}

int main() {
  std::mt19937 generator{42};
  auto bits = battery::bit_reader::from_engine(generator, "mt19937");
  const bool raw = report("raw bits", battery::test_bits(bits, {.sequences = 4}).findings);
  const bool exact = report("below(37)", test_wheel([&] { return seedlot::below(generator, 37); }));
  const bool modulo = report("byte % 37", test_wheel([&] { return generator() % 256 % 37; }));
  return raw && exact && !modulo ? 0 : 1;
}
