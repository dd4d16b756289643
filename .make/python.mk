# The Python module and its command, tested as installed from a wheel.

TEST_WHEELS := $(DEBUG)/wheels

.PHONY: test-python bench-solve

test: test-python
test-python: debug-build $(VENV_READY)
	rm -rf "$(TEST_WHEELS)"
	CARGO="$(CURDIR)/.make/cargo-for-maturin.sh" $(VENV)/bin/maturin build --profile dev \
		--auditwheel skip --compression-method stored \
		--manifest-path crates/python/Cargo.toml --out "$(TEST_WHEELS)"
	$(VENV)/bin/python -m pip install --quiet --disable-pip-version-check --no-index \
		--force-reinstall "$(TEST_WHEELS)"/*.whl
	$(VENV)/bin/python -m pytest --quiet crates/python/tests

bench: bench-solve
bench-solve: command need-python
	$(PYTHON) crates/bench/solve/bench_solve.py "$(RELEASE)/rowpuzzle"
