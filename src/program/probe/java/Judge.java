package bfscope;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/**
 * Decides which file a program gets when it opens one. It reads the run's input, whatever it calls that, and it writes
 * only to the run's private folder. Openings wraps these calls around the names, in watched and in plain builds.
 *
 * <p>A hunt starts a program hundreds of times, so this uses no lambda or regular expression: both load slowly.
 */
public final class Judge {
    private static final String FOLDER = System.getenv("BFSCOPE_FOLDER");
    private static final String BESIDE = System.getenv("BFSCOPE_BESIDE");
    private static final File INPUT = new File(FOLDER, "input.txt");
    private static final List<String> INPUT_EXTENSIONS = List.of("txt", "in", "inp", "dat");

    /** What the program calls its input, once that is known. */
    private static String inputName;
    private static String heldResource;

    private Judge() {}

    /** {@code new FileReader(toRead(name))} */
    public static synchronized String toRead(String name) {
        if (isDevice(name)) {
            return name;
        }
        String base = base(name);
        // A program may try several such names in turn.
        boolean isCalledInput = base.endsWith(INPUT.getName()) || base.endsWith(".in") || base.endsWith(".inp");
        File written = new File(FOLDER, base);
        if (!written.equals(INPUT) && written.isFile()) {
            return written.getPath();
        }
        File real = new File(name).isAbsolute() ? new File(name) : new File(BESIDE, name);
        if (inputName == null && (isCalledInput || couldBeInput(base, real))) {
            inputName = name;
        }
        return isCalledInput || name.equals(inputName) ? INPUT.getPath() : real.getPath();
    }

    public static File toRead(File file) {
        return new File(toRead(file.getPath()));
    }

    public static Path toRead(Path path) {
        return Path.of(toRead(path.toString()));
    }

    /** {@code new FileWriter(toWrite(name))} */
    public static String toWrite(String name) {
        return isDevice(name) ? name : new File(FOLDER, base(name)).getPath();
    }

    public static File toWrite(File file) {
        return new File(toWrite(file.getPath()));
    }

    public static Path toWrite(Path path) {
        return Path.of(toWrite(path.toString()));
    }

    /** Keeps the name of a resource for {@link #orFile}, so that it is worked out only once. */
    public static String resource(String name) {
        // A leading slash means the root of the class path, not that of the disk.
        heldResource = name.startsWith("/") ? name.substring(1) : name;
        return name;
    }

    /** {@code orFile(Main.class.getResourceAsStream(resource(name)))} */
    public static InputStream orFile(InputStream found) {
        try {
            return found != null ? found : new FileInputStream(toRead(heldResource));
        } catch (FileNotFoundException missing) {
            return null;
        }
    }

    /** {@code orFile(Main.class.getResource(resource(name)))} */
    public static URL orFile(URL found) {
        if (found != null) {
            return found;
        }
        File file = new File(toRead(heldResource));
        try {
            return file.exists() ? file.toURI().toURL() : null;
        } catch (MalformedURLException impossible) {
            throw new AssertionError(impossible);
        }
    }

    private static boolean couldBeInput(String base, File real) {
        int dot = base.lastIndexOf('.');
        boolean looksLikeInput = dot < 0 || INPUT_EXTENSIONS.contains(base.substring(dot + 1).toLowerCase(Locale.ROOT));
        return (looksLikeInput || !real.exists()) && isStandardInputUnread();
    }

    private static boolean isStandardInputUnread() {
        try {
            return new FileInputStream(FileDescriptor.in).available() == INPUT.length();
        } catch (IOException closed) {
            return false;
        }
    }

    private static boolean isDevice(String name) {
        return name.startsWith("/dev/") || name.startsWith("/proc/") || name.startsWith("/sys/")
                || name.equalsIgnoreCase("CON") || name.equalsIgnoreCase("NUL");
    }

    /** The name may have been written on another system, so either slash ends a folder. */
    private static String base(String name) {
        return name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
    }
}
