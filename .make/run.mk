# The main job, from each language. The programs are the examples that users copy.

EXAMPLES := target/examples
heading = @printf '\n=== %s\n\n' '$1'

.PHONY: run
run: build ## Build, solve the handouts' rows in each language, catch a faulty solution and compare three
	@mkdir -p $(EXAMPLES)
	$(call heading,From Java)
	javac -cp $(JAR) -d $(EXAMPLES) java/examples/*.java
	$(JAVA) -cp $(JAR):$(EXAMPLES) Handouts
	$(call heading,From C)
	$(CC) -Ic-include crates/c/examples/handouts.c $(RELEASE)/librowpuzzle.a $(SYSTEM_LIBS) -o $(EXAMPLES)/handouts
	$(EXAMPLES)/handouts
	$(call heading,From the command line (status 1 means that a row is not solvable))
	$(RELEASE)/rowpuzzle solve 3 6 4 1 3 4 2 5 3 0
	$(RELEASE)/rowpuzzle solve 3 1 2 3 0; test $$? -eq 1
	$(call heading,A faulty Java solution caught by assertAgrees)
	$(JAVA) -cp $(JAR):$(EXAMPLES) CompareMine
	$(call heading,The same solution checked from its file (status 1 means that it failed))
	$(RELEASE)/rowpuzzle check java/examples/Mine.java; test $$? -eq 1
	$(call heading,Three solutions side by side (status 1 means that one failed))
	$(RELEASE)/rowpuzzle compare crates/cli/examples/remembers.c crates/cli/examples/Forgets.java \
		java/examples/Mine.java; test $$? -eq 1
