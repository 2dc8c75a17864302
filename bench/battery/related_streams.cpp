// Writes many related streams of one engine as one endless stream of bytes, for a battery to read.
//
//   bench_related_streams ENGINE children|seeds WAYS
//
// The streams are the children 0, 1, 2, ... of seed 42, or have the seeds 0, 1, 2, ... The first
// WAYS of them take turns, an output each. With WAYS 0, every stream gives only its first output.

#include <seedlot/sim.hpp>

#include <bit>
#include <cstdio>
#include <string>
#include <vector>

namespace {

using namespace seedlot;

template <class Engine>
void write_related(bool children, std::uint64_t ways) {
  const auto stream = [children](std::uint64_t index) {
    return sim::from_child_seed<Engine>(children ? sim::rng::child_seed_of(42, index) : index);
  };
  std::vector<Engine> streams;
  for (std::uint64_t index = 0; index < ways; ++index) streams.push_back(stream(index));
  static_assert(std::endian::native == std::endian::little);
  std::vector<typename Engine::result_type> outputs(1 << 13);
  std::uint64_t turn = 0;
  do {
    for (auto& output : outputs) {
      output = ways == 0 ? stream(turn)() : streams[turn]();
      if (++turn == ways) turn = 0;
    }
  } while (std::fwrite(outputs.data(), sizeof(outputs[0]), outputs.size(), stdout) ==
           outputs.size());
}

}  // namespace

int main(int argc, char** argv) {
  const std::string kind = argc == 4 ? argv[2] : "";
  if (kind != "children" && kind != "seeds") {
    std::fputs("usage: bench_related_streams ENGINE children|seeds WAYS\n", stderr);
    return 2;
  }
  sim::with_engine(argv[1], [&]<class Engine>(std::type_identity<Engine>) {
    write_related<Engine>(kind == "children", std::stoull(argv[3]));
  });
}
