import java.util.*;

/** Needs Greeting.java, which is in CP949, and none of the other files beside it. */
public class Helped {
    public static void main(String[] args) {
        System.out.println(Greeting.HELLO + " " + new Scanner(System.in).nextInt());
    }
}
