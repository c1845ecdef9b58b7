import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.lang.model.SourceVersion;
import javax.tools.JavaFileObject;

/** Finds the source files in the learner's folder, and those of other packages in the same tree of folders. */
final class Neighbours {
    /** The packages that learners import whole. */
    private static final List<String> JDK_PACKAGES = List.of("java.lang.", "java.util.", "java.io.");

    /** A Queue.java would take the place of the JDK's Queue, though it is more often just another exercise. */
    boolean showsNamesakes;
    boolean hidNamesake;
    private final String ownPackage;
    /** A File, since a Path throws if the system's encoding cannot spell it. */
    private final File beside = new File(System.getenv("BFSCOPE_BESIDE"));

    Neighbours(String ownPackage) {
        this.ownPackage = ownPackage;
    }

    List<JavaFileObject> in(String packageName) {
        List<JavaFileObject> found = new ArrayList<>();
        for (File file : Objects.requireNonNullElse(folder(packageName).listFiles(), new File[0])) {
            String name = file.getName().replaceFirst("\\.java$", "");
            if (name.equals(file.getName()) || !SourceVersion.isIdentifier(name)) {
                continue;
            }
            if (isNamesake(name) && !showsNamesakes) {
                hidNamesake = true;
            } else {
                found.add(new Neighbour(file, packageName.isEmpty() ? name : packageName + "." + name));
            }
        }
        return found;
    }

    private File folder(String packageName) {
        if (packageName.equals(ownPackage)) {
            return beside;
        }
        String ownFolder = File.separator + ownPackage.replace('.', File.separatorChar);
        String path = beside.getPath();
        String root = path.endsWith(ownFolder) ? path.substring(0, path.length() - ownFolder.length()) : path;
        return new File(root, packageName.replace('.', File.separatorChar));
    }

    /** Whether the JDK has a public class of this name. */
    private static boolean isNamesake(String name) {
        for (String jdkPackage : JDK_PACKAGES) {
            Class<?> type = Class.forName(Object.class.getModule(), jdkPackage + name);
            if (type != null && java.lang.reflect.Modifier.isPublic(type.getModifiers())) {
                return true;
            }
        }
        return false;
    }
}
