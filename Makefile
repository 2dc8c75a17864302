# Each target installs what it needs and is missing; see scripts/install-packages.

JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
export JOBS
BENCH ?= streams continuous counting secure slots journal battery
CTEST = ctest --output-on-failure --no-tests=error --parallel $(JOBS)

.PHONY: help demo build test bench lint sanitize portability fuzz package clean

help:
	@echo 'make demo         build, then draw, simulate, deal, replay and test'
	@echo 'make build        the libraries, and both programs in build/bin'
	@echo 'make test         the tests of C, C++, both programs and Node'
	@echo 'make bench        seedlot beside its peers; BENCH=streams FILTER=normal/65536 picks rows'
	@echo 'make lint         clang-format, clang-tidy, ESLint and tsc'
	@echo 'make sanitize     the tests under ASan, UBSan and TSan'
	@echo 'make portability  the pinned digests on other compilers, flags and processors'
	@echo 'make fuzz         each reader of files under libFuzzer, for a minute'
	@echo 'make package      a .tar.gz and .deb packages in build/'

build:
	@scripts/install-packages build
	cmake --preset release
	cmake --build build --parallel $(JOBS) --target seedlot seedlot-live libraries

demo: build
	@scripts/demo

test:
	@scripts/install-packages build test
	cmake --preset release -DSEEDLOT_TESTS=ON -DSEEDLOT_NODE=ON $(if $(CI),-DSEEDLOT_WERROR=ON)
	cmake --build build --parallel $(JOBS)
	node/check test
	$(CTEST) --test-dir build

bench:
	@scripts/install-packages build bench
	cmake --preset release -DSEEDLOT_BENCHMARKS=ON
	cmake --build build --parallel $(JOBS) --target $(addprefix bench_,$(BENCH))
	@for name in $(BENCH); do \
	  echo "== $$name"; \
	  build/bench/bin/bench_$$name $(if $(FILTER),'--benchmark_filter=$(FILTER)') || exit; \
	done

lint:
	@scripts/install-packages build test bench lint
	scripts/lint
	node/check lint

sanitize:
	@scripts/install-packages build test
	cmake --preset sanitize
	cmake --build build-sanitize --parallel $(JOBS)
	$(CTEST) --test-dir build-sanitize --label-exclude 'package|isolation'
	cmake --preset threads
	cmake --build build-threads --parallel $(JOBS) --target journal_tests runner_tests
	$(CTEST) --test-dir build-threads --tests-regex '^(journal.Threads|runner.Run\.)'

portability:
	scripts/portability $(PLATFORMS)

fuzz:
	@scripts/install-packages build test fuzz
	scripts/fuzz

package: build
	@scripts/install-packages package
	cd build && cpack -G 'TGZ;DEB'

clean:
	rm -rf build build-*
