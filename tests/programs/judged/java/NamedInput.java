import java.io.*;
import java.nio.file.*;
import java.util.Scanner;

/** Opens its input by a name from another computer, then a real file beside it, then a file that it wrote. */
public class NamedInput {
    public static void main(String[] args) throws IOException {
        String name = "C:\\Users\\me\\" + "sample_input.txt";
        int first = new Scanner(new File(name)).nextInt();
        int second = Integer.parseInt(Files.readString(Path.of("input.txt")).strip().split(" ")[1]);
        int bonus = new Scanner(new FileReader("bonus.txt")).nextInt();
        Files.writeString(Path.of("res/output.txt"), String.valueOf(first + second + bonus));
        System.out.println(new Scanner(Files.readAllLines(Path.of("output.txt")).get(0)).next());
    }
}
