// Preloaded, this makes OpenSSL lack ChaCha20, as it does with only its FIPS provider.
extern "C" void* EVP_CIPHER_fetch(void* /*library*/, const char* /*name*/, const char* /*wanted*/) {
  return nullptr;
}
