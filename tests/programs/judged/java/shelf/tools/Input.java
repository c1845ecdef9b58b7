package tools;

import java.io.File;
import java.io.IOException;
import java.util.Scanner;

public final class Input {
    private Input() {}

    public static Scanner open() throws IOException {
        return new Scanner(new File("src/tools/sample.txt"));
    }
}
