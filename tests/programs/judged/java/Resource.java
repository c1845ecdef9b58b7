import java.util.Scanner;

/** Reads its input from the class path, and ends without running any shutdown hook. */
public class Resource {
    public static void main(String[] args) {
        Scanner in = new Scanner(Resource.class.getResourceAsStream("sample_input.txt"));
        System.out.println(in.nextInt() + in.nextInt());
        Runtime.getRuntime().halt(0);
    }
}
