package acm.program;

import java.util.NoSuchElementException;

/** As much of the ACM library's Program as a console exercise needs. Its input is empty. */
public abstract class Program {
    public void init() {}

    public void run() {}

    public void start() {}

    public void start(String[] args) {}

    public void exit() {
        System.exit(0);
    }

    public void pause(double milliseconds) {}

    public void setFont(String font) {}

    public void setSize(int width, int height) {}

    public void setTitle(String title) {}

    public void print(Object value) {
        System.out.print(value);
    }

    public void println(Object value) {
        System.out.println(value);
    }

    public void println() {
        System.out.println();
    }

    public String readLine(String... prompt) {
        throw new NoSuchElementException("there is no input to read");
    }

    public int readInt(Object... promptAndBounds) {
        return Integer.parseInt(readLine());
    }

    public double readDouble(Object... promptAndBounds) {
        return Double.parseDouble(readLine());
    }

    public boolean readBoolean(String... promptAndAnswers) {
        return Boolean.parseBoolean(readLine());
    }
}
