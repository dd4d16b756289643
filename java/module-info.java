/** The row puzzle's engine, and checks of hand-written solutions. */
module rowpuzzle {
    requires java.management;
    // Only to check a source file from the command line.
    requires static java.compiler;

    exports rowpuzzle;
}
