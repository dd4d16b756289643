# The jar, its tests and its benchmark.

JAVA_SOURCES := $(wildcard java/src/main/java/rowpuzzle/*.java)
JAVA_TESTS := $(wildcard java/src/test/java/rowpuzzle/*.java)
JAVAC := javac --release 8 -encoding UTF-8
# Java 24 and later warn unless native access is enabled; Java 8 and 11 lack the option.
JAVA := java -XX:+IgnoreUnrecognizedVMOptions --enable-native-access=ALL-UNNAMED

# The folder of the jar in which rowpuzzle.Platform will look.
HOST_PLATFORM = $(HOST_SYSTEM)-$(patsubst arm64,aarch64,$(patsubst amd64,x86_64,$(shell uname -m)))
JNI_LIBRARY := librowpuzzle_jni.$(SHARED)
JAR := $(RELEASE)/rowpuzzle.jar

.PHONY: jar test-java lint-java bench-java

build: jar
jar: need-jdk $(JAR) ## Build only the jar, for this computer

# The empty recipes make `make` look again at the library's date once cargo has run.
$(RELEASE)/$(JNI_LIBRARY): libraries ; @:
$(DEBUG)/$(JNI_LIBRARY): debug-build ; @:

$(JAR) $(DEBUG)/rowpuzzle.jar: %/rowpuzzle.jar: %/$(JNI_LIBRARY) $(JAVA_SOURCES) \
		java/manifest.txt java/module-info.java .make/jar.sh | need-jdk
	sh .make/jar.sh $@ $(VERSION) $(HOST_PLATFORM)=$<

JAVA_TEST_CLASSES := target/java-tests
$(JAVA_TEST_CLASSES)/ready: $(JAVA_TESTS) $(JAVA_SOURCES) $(JUNIT_READY) | need-jdk
	rm -rf $(@D)
	$(JAVAC) -nowarn -cp "$(JUNIT_CLASSPATH)" -sourcepath java/src/main/java -implicit:none \
		-proc:none -d $(@D) $(JAVA_TESTS)
	touch $@

test: test-java
test-java: $(DEBUG)/rowpuzzle.jar $(JAVA_TEST_CLASSES)/ready
	$(JAVA) -Xcheck:jni -cp "$<:$(JAVA_TEST_CLASSES):$(JUNIT_CLASSPATH)" rowpuzzle.RunTests $(CASES)

# Only contributors run this, on a recent JDK.
JDK_LISTER := crates/run/src/java/ListAdditions.java

# Debian's JUnit jars name others that may not be there, hence -path.
lint: lint-java
lint-java: $(JUNIT_READY) need-jdk
	$(JAVAC) -Xlint:all,-options,-path -Werror -Xdoclint:all/protected -Xdoclint/package:rowpuzzle \
		-cp "$(JUNIT_CLASSPATH)" -d target/java-lint $(filter-out $(JDK_LISTER) java/module-info.java,$(call sources,*.java))
	javac -Xlint:all -Werror -d target/java-lint $(JDK_LISTER)

bench: bench-java
bench-java: $(JAR)
	$(JAVAC) -nowarn -cp $(JAR) -d target/java-bench java/bench/*.java
	$(JAVA) -cp $(JAR):target/java-bench Bench
	$(JAVA) -cp $(JAR):target/java-bench -XX:+UseSerialGC CollectorBench
