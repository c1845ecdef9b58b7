import java.io.*;
import java.util.Scanner;

/** Opens both of its files by a computed name, one of them through a superclass. */
public class Usaco extends PrintWriter {
    private final Scanner in;

    Usaco(String problem) throws IOException {
        super(problem + ".out");
        in = new Scanner(new FileReader(problem + ".in"));
    }

    public static void main(String[] args) throws IOException {
        try (Usaco io = new Usaco("no/such/folder/barn")) {
            io.println(io.in.nextInt() + io.in.nextInt());
        }
    }
}
