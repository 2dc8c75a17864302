#include "description.hpp"

#include <openssl/crypto.h>
#include <sys/utsname.h>

#include <array>
#include <ctime>

#include <fmt/format.h>

#include <seedlot/core/version.hpp>
#include <seedlot/secure/generator.hpp>

namespace seedlot::evidence {
namespace {

std::string expansion_of(const std::string& scheme) {
  if (scheme == "chacha20") {
    return "Each round takes a new 32-byte key from the seed source. Its words are the ChaCha20\n"
           "keystream of that key (RFC 8439, zero nonce and counter), read as little-endian "
           "64-bit\n"
           "numbers. No key serves two rounds. Each draw of a scaled sample is a round of its own.";
  }
  return fmt::format(
      "Words come in batches of at most {}. Each batch is the AES-256-CTR keystream of 32 new "
      "bytes\n"
      "from the seed source. The key is destroyed at once, and a word is wiped as it is handed "
      "out.{}",
      secure::generator::reseed_interval,
      scheme == "log" ? "\nEach round keeps a log of its words, from which it can be replayed."
                      : "");
}

}  // namespace

std::string generator_description(const std::string& scheme) {
  return fmt::format(R"(The random number generator of seedlot {}, scheme "{}"

Seed source
The operating system's CSPRNG (cryptographically secure pseudorandom number generator), read
through getentropy(3) or, on Linux, the kernel's getrandom. There is no other source: no clock, no
stored seed, and no way to supply one. If it fails, the draw fails and nothing is dealt.

Generation
{}
All cryptography is OpenSSL's.

Scaling
A number below n is the high 64 bits of the 128-bit product of a word and n. The word is discarded
and another taken while the low 64 bits are below 2^64 mod n, so every number is exactly as likely
as any other (Lemire's method). Selections without replacement and shuffles are Fisher-Yates over
that function. A reel's stop is a number below its length or below its total weight.

Use
Numbers are used in the order drawn. Nothing adapts to earlier outcomes, stakes or players. The
seedable engines that simulations use are kept out of production binaries: see isolation.txt.
)",
                     version(), scheme, expansion_of(scheme));
}

report::fact_list surroundings() {
  const std::time_t now = std::time(nullptr);
  std::tm utc{};
  std::array<char, 32> time{};
  std::strftime(time.data(), time.size(), "%FT%TZ", gmtime_r(&now, &utc));
  utsname system{};
  uname(&system);
  return {{"Gathered", time.data()},
          {"seedlot", std::string{version()}},
          {"Compiler", SEEDLOT_COMPILER},
          {"OpenSSL", OpenSSL_version(OPENSSL_VERSION_STRING)},
          {"System", fmt::format("{} {} {}", system.sysname, system.release, system.machine)}};
}

}  // namespace seedlot::evidence
