package acm.util;

/** Stands in for the ACM library's class of this name. */
public class ErrorException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public ErrorException(String message) {
        super(message);
    }
}
