# The benchmark of grading a class.

.PHONY: bench-grade

bench: bench-grade
bench-grade: command need-jdk need-python
	$(PYTHON) crates/bench/grade/bench_grade.py $(RELEASE)/rowpuzzle
