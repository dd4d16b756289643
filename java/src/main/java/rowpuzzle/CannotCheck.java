package rowpuzzle;

/** Why the jar's command gives no verdict, and what to do instead. */
final class CannotCheck extends Exception {
    private static final long serialVersionUID = 1;

    CannotCheck(String reason) {
        super(reason);
    }

    /** For a file that the full command may well be able to judge. */
    static CannotCheck tryTheCommand(String file, String reason) {
        return new CannotCheck(
                reason
                        + "\nThe command `rowpuzzle check "
                        + file
                        + "` judges solutions of any shape, in Java, C, C++ or Python.");
    }
}
