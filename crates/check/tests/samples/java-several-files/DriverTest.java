import org.junit.Test;

public class DriverTest {
    @Test
    public void testOne() {
        assert Driver.Solvable(0, new int[] {1, 0});
    }
}
