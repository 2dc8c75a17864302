// The reader of baselines.

#include <cmath>
#include <stdexcept>

#include <seedlot/runner/baseline.hpp>
#include <seedlot/testing/fuzzing.hpp>

void seedlot::testing::fuzz(std::string_view input) {
  const runner::baseline saved = runner::parse_baseline(input, "input");
  must(std::isfinite(saved.rtp()), "a baseline has a return");
  try {
    const runner::baseline again = runner::parse_baseline(runner::baseline_text(saved), "text");
    must(again == saved && compare(saved, again).matches(), "a baseline reads back as written");
  } catch (const std::invalid_argument&) {
    must(false, "a baseline that was written can be read");
  }
}
