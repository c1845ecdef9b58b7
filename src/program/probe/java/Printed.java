package bfscope;

import java.io.PrintStream;
import java.nio.charset.Charset;
import java.util.List;

/** Counts the bytes on their way to the real System.out, which still decides when to flush. */
final class Printed extends PrintStream {
    private static final Site SITE = new Site("printed", "0", "-", false, List.of());

    private static boolean started;
    private static volatile long count;
    private static long reported;

    private Printed(PrintStream real) {
        super(real);
    }

    static void start() throws ReflectiveOperationException {
        // A subclass of PrintStream writes a line and its end apart, so the program gets a plain one.
        System.setOut(new PrintStream(new Printed(System.out), false, encoding()));
        SITE.begin(0).number(0).end();
        started = true;
    }

    /** A PrintStream tells its encoding only since Java 18. */
    private static Charset encoding() throws ReflectiveOperationException {
        if (Runtime.version().feature() >= 18) {
            return (Charset) PrintStream.class.getMethod("charset").invoke(System.out);
        }
        String name = System.getProperty("sun.stdout.encoding");
        return name != null && Charset.isSupported(name) ? Charset.forName(name) : Charset.defaultCharset();
    }

    static void reportIfGrown() {
        if (count != reported) {
            reported = count;
            SITE.begin(0).number(reported).end();
        }
    }

    static void reportAtEnd() {
        if (started) {
            SITE.begin(0).number(count).endAnyway();
        }
    }

    @Override
    public void write(int b) {
        super.write(b);
        count++;
    }

    @Override
    public void write(byte[] bytes, int start, int length) {
        super.write(bytes, start, length);
        count += length;
    }
}
