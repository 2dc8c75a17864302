find_package(fmt REQUIRED)
find_package(Boost REQUIRED)
find_package(absl REQUIRED)

add_library(seedlot_comparison STATIC EXCLUDE_FROM_ALL comparison.cpp)
seedlot_compile_settings(seedlot_comparison)
target_include_directories(seedlot_comparison PUBLIC include)
target_link_libraries(seedlot_comparison PUBLIC seedlot::sim benchmark::benchmark fmt::fmt
                                                Boost::headers absl::random_distributions)

# MKL joins in when it is in a standard place, in the active conda environment or under MKLROOT.
find_path(SEEDLOT_MKL_HEADERS mkl_vsl.h HINTS ENV MKLROOT ENV CONDA_PREFIX PATH_SUFFIXES include mkl)
find_library(SEEDLOT_MKL_LIBRARY mkl_rt HINTS ENV MKLROOT ENV CONDA_PREFIX PATH_SUFFIXES lib)
if(SEEDLOT_MKL_HEADERS AND SEEDLOT_MKL_LIBRARY)
  target_include_directories(seedlot_comparison SYSTEM PUBLIC ${SEEDLOT_MKL_HEADERS})
  target_link_libraries(seedlot_comparison PUBLIC ${SEEDLOT_MKL_LIBRARY})
  target_compile_definitions(seedlot_comparison PUBLIC SEEDLOT_HAS_MKL)
endif()
