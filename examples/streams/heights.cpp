// Labelled streams, a bulk fill, and a position that is saved and restored.
// It builds with -fno-exceptions -fno-rtti, as game code often does.

#include <cstdio>
#include <string>
#include <vector>

#include <seedlot/sim.hpp>

int main() {
  const seedlot::sim::rng world{42};
  auto heights = world.split("height");
  const seedlot::normal_distribution<double> height{175.0, 7.0};

  std::vector<double> people(1'000'000);
  seedlot::generate_random(people, heights, height);
  double sum = 0;
  for (const double each : people) sum += each;
  std::printf("mean height %.1f\n", sum / static_cast<double>(people.size()));

  const std::string saved = seedlot::sim::save(heights);
  auto restored = seedlot::sim::try_restore<seedlot::sim::rng>(saved);
  if (!restored) {
    std::printf("%s\n", restored.error.c_str());
    return 1;
  }
  std::printf("next %.17g, and after restoring %.17g\n", height(heights), height(*restored.engine));
}
