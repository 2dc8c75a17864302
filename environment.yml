# Everything that `make demo` and `make test` need, without root:
#   micromamba create -f environment.yml && micromamba activate seedlot
name: seedlot
channels:
  - conda-forge
dependencies:
  - c-compiler
  - cxx-compiler
  - cmake >=3.25
  - make
  - ninja
  - pkg-config
  - libhwy
  - openssl >=3
  - sqlite
  - postgresql
  - openmpi
  - libboost-headers
  - cli11
  - fmt
  - tomlplusplus
  - utfcpp
  - nlohmann_json
  - gtest
  - gmock
  - rapidcheck
  - nodejs >=20
  - benchmark
  - libabseil
  - libsodium
