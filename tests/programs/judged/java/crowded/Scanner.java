/** Another exercise, left unfinished. It must not take the place of the JDK's Scanner. */
public class Scanner {
    int next(
