import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import javax.tools.Diagnostic;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** One run of the JDK's compiler, with its class files kept in memory. */
final class Compilation extends ForwardingJavaFileManager<StandardJavaFileManager> implements TaskListener {
    final JavacTask task;
    final List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>();
    /** Once it is analyzed: the program, and then the neighbours that it uses. */
    final List<Outline> outlines = new ArrayList<>();
    private final List<CompilationUnitTree> units = new ArrayList<>();
    private final Map<String, ByteArrayOutputStream> classes = new HashMap<>();
    /** Null if there are to be none. */
    private final Neighbours neighbours;

    Compilation(List<Source> sources, List<File> classPath, Neighbours neighbours) throws IOException {
        super(ToolProvider.getSystemJavaCompiler().getStandardFileManager(null, null, null));
        this.neighbours = neighbours;
        fileManager.setLocation(StandardLocation.CLASS_PATH, classPath);
        List<String> options = List.of("-g", "-proc:none", "-Xlint:none");
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        task = (JavacTask) compiler.getTask(null, this, this::keepIfError, options, null, sources);
        task.addTaskListener(this);
    }

    private void keepIfError(Diagnostic<? extends JavaFileObject> message) {
        if (message.getKind() == Diagnostic.Kind.ERROR) {
            errors.add(message);
        }
    }

    @Override
    public void finished(TaskEvent event) {
        if (event.getKind() == TaskEvent.Kind.PARSE) {
            units.add(event.getCompilationUnit());
        }
    }

    /** Works out the types, and returns whether it found no error. */
    boolean analyze() throws IOException {
        task.analyze();
        if (!errors.isEmpty()) {
            return false;
        }
        for (CompilationUnitTree unit : units) {
            outlines.add(new Outline(task, unit));
        }
        return true;
    }

    /** Makes the classes, and returns whether it found no error. The syntax trees are of no use afterwards. */
    boolean generate() throws IOException {
        task.generate();
        return errors.isEmpty();
    }

    boolean blamesOnly(Source source) {
        return errors.stream().allMatch(error -> error.getSource() == source);
    }

    void exitOnErrors() {
        if (!errors.isEmpty()) {
            errors.forEach(new PrintStream(System.err, true, StandardCharsets.UTF_8)::println);
            System.exit(Build.COMPILE_ERROR);
        }
    }

    @Override
    public Iterable<JavaFileObject> list(Location at, String packageName, Set<JavaFileObject.Kind> kinds,
            boolean recurse) throws IOException {
        if (neighbours != null && at == StandardLocation.CLASS_PATH) {
            return neighbours.in(packageName);
        }
        return super.list(at, packageName, kinds, recurse);
    }

    @Override
    public String inferBinaryName(Location at, JavaFileObject file) {
        return file instanceof Neighbour ? ((Neighbour) file).className : super.inferBinaryName(at, file);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(Location at, String name, JavaFileObject.Kind kind, FileObject by) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        classes.put(name.replace('.', '/') + ".class", bytes);
        return new SimpleJavaFileObject(URI.create("class:///"), kind) {
            @Override
            public OutputStream openOutputStream() {
                return bytes;
            }
        };
    }

    /** A jar, because not every system lets Java have a Hangul name for a file or on its command line. */
    void save(Path out, String mainClass) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, mainClass);
        try (OutputStream file = Files.newOutputStream(out.resolve("program.jar"));
                JarOutputStream jar = new JarOutputStream(file, manifest)) {
            for (Map.Entry<String, ByteArrayOutputStream> entry : classes.entrySet()) {
                jar.putNextEntry(new JarEntry(entry.getKey()));
                entry.getValue().writeTo(jar);
            }
        }
    }
}
