seedlot_add_part(
  slots_sim
  SOURCES src/baseline.cpp src/json.cpp src/simulate.cpp
  USES slots runner
  NEEDS fmt "OpenSSL 3 COMPONENTS Crypto"
  LINKS fmt::fmt OpenSSL::Crypto)
