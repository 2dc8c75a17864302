#pragma once

#include <array>
#include <memory>
#include <string>
#include <string_view>

struct evp_md_ctx_st;

namespace seedlot::secure {

/// A SHA-256 or HMAC-SHA256 value.
struct digest {
  std::array<char, 32> value{};

  /// Both throw std::invalid_argument, calling the input `what`, unless it gives exactly 32 bytes.
  [[nodiscard]] static digest from_bytes(std::string_view bytes, std::string_view what = "a hash");
  [[nodiscard]] static digest from_hex(std::string_view text, std::string_view what = "a hash");

  [[nodiscard]] std::string_view bytes() const noexcept { return {value.data(), value.size()}; }
  /// 64 lowercase digits.
  [[nodiscard]] std::string hex() const;

  friend bool operator==(const digest&, const digest&) = default;
};

/// SHA-256 of a message given in pieces.
class sha256_hasher {
 public:
  sha256_hasher();

  sha256_hasher& add(std::string_view bytes);
  /// The digest of everything added since the last `finish`.
  [[nodiscard]] digest finish();

 private:
  std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st*)> context_;
  bool finished_ = false;
};

[[nodiscard]] digest sha256(std::string_view bytes);

}  // namespace seedlot::secure
