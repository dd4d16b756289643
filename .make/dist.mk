# What a release hands out, cross-built on Linux x86_64, and the tests that run it.

PLATFORMS := linux-x86_64 linux-aarch64 windows-x86_64 macos-aarch64 macos-x86_64
CROSS := target/cross

CROSS_RUST := 1.94.0
conda-cross-rust := $(addsuffix =$(CROSS_RUST),rust rust-src rust-std-aarch64-unknown-linux-gnu \
	rust-std-aarch64-apple-darwin rust-std-x86_64-apple-darwin)
conda-mingw := gcc_impl_win-64=14.3.0

$(TOOLS)/cross-python/ready: .make/requirements.txt | need-python
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/python -m pip install --quiet --disable-pip-version-check --constraint $< \
		cargo-zigbuild==0.24.1 ziglang==0.17.1 maturin
	touch $@

CROSS_TOOLS := $(foreach tool,cross-rust mingw cross-python,$(TOOLS)/$(tool)/ready)
CROSS_BUILDS := $(addprefix cross-,$(PLATFORMS))

.PHONY: dist dist-host cross-wheel $(CROSS_BUILDS) test-dist

dist-host: need-cc need-jdk need-python
	@$(if $(filter linux-x86_64,$(HOST_PLATFORM)),:,$(error a release is built on Linux x86_64; `make install` builds for this computer))

$(CROSS_TOOLS): | dist-host

$(CROSS_BUILDS): cross-%: $(CROSS_TOOLS)
	sh .make/cross.sh $* --package rowpuzzle-c --package rowpuzzle-jni --package rowpuzzle-cli

cross-wheel: $(CROSS_TOOLS)
	rm -rf $(CROSS)/wheels
	sh .make/cross.sh wheel --manifest-path crates/python/Cargo.toml --out $(CROSS)/wheels

dist: $(CROSS_BUILDS) cross-wheel ## Build the jar, the archives and the wheel of a release, into dist/
	sh .make/dist.sh $(VERSION) $(PLATFORMS)

conda-jdk8 := openjdk=8
conda-jdk17 := openjdk=17
conda-jdk25 := openjdk=25
# JUnit's temporary folders crash later versions under Wine 8.
conda-jdk-windows := --platform win-64 openjdk=17
conda-python-windows := --platform win-64 python=3.12
conda-gcc-windows := --platform win-64 m2w64-gcc
# The C library that a program for aarch64 runs with under qemu.
conda-aarch64-sysroot := sysroot_linux-aarch64=2.17
DIST_TEST_TOOLS := jdk8 jdk17 jdk25 jdk-windows python-windows gcc-windows aarch64-sysroot

probe-wine := wine --version
probe-qemu := qemu-aarch64 --version
install-wine := Wine (apt install wine wine64)
install-qemu := qemu's user mode (apt install qemu-user)

dist/SHA256SUMS:
	$(MAKE) dist

test-dist: need-wine need-qemu dist/SHA256SUMS $(CROSS_TOOLS) $(VENV_READY) $(JAVA_TEST_CLASSES)/ready \
		$(DIST_TEST_TOOLS:%=$(TOOLS)/%/ready)
test-dist: ## Run what is in dist/ on three JDKs, under Wine and under qemu
	$(VENV)/bin/python -m pytest --verbose .make/tests/test_dist.py
