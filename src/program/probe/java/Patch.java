import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.*;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.charset.*;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.CompletableFuture;
import java.util.jar.*;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.*;
import javax.lang.model.type.*;
import javax.lang.model.util.Types;
import javax.tools.*;

/**
 * Compiles a copy of the learner's program, with calls to Judge wrapped around the names of the files that it opens,
 * and calls to Probe around what it does to its containers. Text is only ever inserted, and never a line break, so
 * every line keeps its number.
 *
 * <pre>java Patch.java SOURCE SHOWN_NAME OUT_FOLDER probe|plain</pre>
 *
 * <p>The probe's files and Judge.java lie in the working folder. Java runs only one file from source, so all of the
 * patching is in here.
 */
public final class Patch {
    private static final int COMPILE_ERROR = 1;
    private static final int NO_MAIN = 3;
    private static final int NO_COMPILER = 4;
    private static final List<String> PROBE_FILES = List.of("Board.java", "Box.java", "Cells.java", "Containers.java",
            "Events.java", "Item.java", "Looks.java", "Printed.java", "Probe.java", "Report.java", "Runner.java",
            "Site.java", "Subscripts.java");

    private Patch() {}

    public static void main(String[] args) throws IOException {
        if (ToolProvider.getSystemJavaCompiler() == null) {
            System.exit(NO_COMPILER);
        }
        Source source = new Source(args[1], Source.read(new File(args[0])));
        Path out = Files.createDirectories(Path.of(args[2]));
        if (args[3].equals("probe")) {
            buildWatched(source, out);
        } else {
            Compilation original = check(source);
            String mainClass = mainClass(original);
            compilePlain(original).save(out, mainClass);
        }
    }

    private static void buildWatched(Source source, Path out) throws IOException {
        // Probe is the same for every program, so another core can compile it meanwhile.
        CompletableFuture<Void> probe = CompletableFuture.runAsync(() -> compileProbe(out));
        Compilation original = check(source);
        String mainClass = mainClass(original);

        List<String> sites = new ArrayList<>();
        Compilation patched = compileWatched(original, sites, out, probe);
        probe.join();
        (patched != null ? patched : compilePlain(original)).save(out, mainClass);

        List<String> lines = new ArrayList<>(List.of(mainClass, source.name));
        lines.addAll(patched != null ? sites : List.of("unwatched"));
        if (source.text.contains("synchronized")) {
            lines.add("synchronized");
        }
        Files.write(out.resolve("sites.txt"), lines);
    }

    private static void compileProbe(Path out) {
        // Otherwise each + of strings is linked at its first use, which takes memory that a crash may not have left.
        String concatenation = "-XDstringConcat=inline";
        List<String> arguments = new ArrayList<>(PROBE_FILES);
        arguments.addAll(List.of("-proc:none", concatenation, "-cp", out.toString(), "-d", out.toString()));
        ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(new String[0]));
    }

    /** The program as it is written, with its types worked out. Exits if it does not compile. */
    private static Compilation check(Source source) throws IOException {
        Compilation alone = new Compilation(List.of(source), List.of(), null);
        ExpressionTree packageName = alone.task.parse().iterator().next().getPackageName();
        alone.exitOnErrors();
        // A judge's Solution often leaves out its imports, so this comes before the errors that those would cause.
        if (!source.text.matches("(?s).*\\bmain\\s*\\(.*")) {
            System.exit(NO_MAIN);
        }
        // The files beside it may be anybody's, so they are looked at only if it cannot do without them.
        if (alone.analyze()) {
            return alone;
        }
        Neighbours neighbours = new Neighbours(Objects.toString(packageName, ""));
        Compilation helped = new Compilation(List.of(source), List.of(), neighbours);
        if (!helped.analyze() && neighbours.hidNamesake) {
            neighbours.showsNamesakes = true;
            Compilation withNamesakes = new Compilation(List.of(source), List.of(), neighbours);
            withNamesakes.analyze();
            if (withNamesakes.blamesOnly(source) && withNamesakes.errors.size() < helped.errors.size()) {
                helped = withNamesakes;
            }
        }
        helped.exitOnErrors();
        return helped;
    }

    private static String mainClass(Compilation original) {
        String mainClass = original.programs.get(0).mainClass();
        if (mainClass == null) {
            System.exit(NO_MAIN);
        }
        return mainClass;
    }

    /** Null if the probe does not fit. Only the first file is watched, since an event tells a line but no file. */
    private static Compilation compileWatched(Compilation original, List<String> sites, Path out,
            CompletableFuture<Void> probe) throws IOException {
        try {
            List<Edits> edits = judged(original);
            List<Source> sources = judgeIfCalled(edits);
            new Patcher(original.programs.get(0), edits.get(0), sites).patch();
            for (Edits file : edits) {
                sources.add(file.apply());
            }
            probe.join();
            Compilation patched = new Compilation(sources, List.of(out.toFile()), null);
            return patched.generate() ? patched : null;
        } catch (RuntimeException unforeseen) {
            return null;
        }
    }

    private static Compilation compilePlain(Compilation original) throws IOException {
        List<Edits> edits = judged(original);
        List<Source> sources = judgeIfCalled(edits);
        Compilation plain = original;
        if (!sources.isEmpty()) {
            for (Edits file : edits) {
                sources.add(file.apply());
            }
            plain = new Compilation(sources, List.of(), null);
        }
        plain.generate();
        plain.exitOnErrors();
        return plain;
    }

    /** For each file, the edits that send its openings of files through Judge. */
    private static List<Edits> judged(Compilation original) {
        List<Edits> edits = new ArrayList<>();
        for (Program program : original.programs) {
            edits.add(new Openings(program).patch());
        }
        return edits;
    }

    /** Most programs open no file, and need not wait for Judge to compile. */
    private static List<Source> judgeIfCalled(List<Edits> edits) throws IOException {
        List<Source> sources = new ArrayList<>();
        if (!edits.stream().allMatch(Edits::isEmpty)) {
            sources.add(new Source("Judge.java", Source.read(new File("Judge.java"))));
        }
        return sources;
    }

    /** Source text in memory. */
    private static final class Source extends SimpleJavaFileObject {
        final String name;
        final String text;

        Source(String name, String text) {
            super(uri(name), Kind.SOURCE);
            this.name = name;
            this.text = text;
        }

        static URI uri(String name) {
            String path = java.net.URLEncoder.encode(name, StandardCharsets.UTF_8).replace("+", "%20");
            return URI.create("source:///" + path);
        }

        /** What is not UTF-8 is taken for CP949, in which editors on Korean Windows save. */
        static String read(File file) throws IOException {
            try (InputStream stream = new FileInputStream(file)) {
                byte[] bytes = stream.readAllBytes();
                try {
                    CharsetDecoder strict = StandardCharsets.UTF_8.newDecoder();
                    return strict.decode(ByteBuffer.wrap(bytes)).toString().replaceFirst("^\uFEFF", "");
                } catch (CharacterCodingException notUtf8) {
                    return new String(bytes, "MS949");
                }
            }
        }

        @Override
        public String getName() {
            return name;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        /** A public class may have any name, whatever its file is called. */
        @Override
        public boolean isNameCompatible(String className, Kind kind) {
            return !className.equals("module-info") && !className.equals("package-info");
        }
    }

    /** A file beside the program. It is read only if the program names its class. */
    private static final class Neighbour extends SimpleJavaFileObject {
        final String className;
        private final File file;

        Neighbour(File file, String className) {
            super(Source.uri(file.getName()), Kind.SOURCE);
            this.file = file;
            this.className = className;
        }

        @Override
        public String getName() {
            return file.getName();
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) throws IOException {
            return Source.read(file);
        }
    }

    /** Finds the source files in the learner's folder, and those of other packages in the same tree of folders. */
    private static final class Neighbours {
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

    /** One run of the JDK's compiler, with its class files kept in memory. */
    private static final class Compilation extends ForwardingJavaFileManager<StandardJavaFileManager>
            implements TaskListener {
        final JavacTask task;
        final List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>();
        /** Once it is analyzed: the program, and then the neighbours that it uses. */
        final List<Program> programs = new ArrayList<>();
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

        /** Whether it found no error. */
        boolean analyze() throws IOException {
            task.analyze();
            if (!errors.isEmpty()) {
                return false;
            }
            for (CompilationUnitTree unit : units) {
                programs.add(new Program(task, unit));
            }
            return true;
        }

        /** Likewise. The syntax trees are of no use afterwards. */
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
                System.exit(COMPILE_ERROR);
            }
        }

        @Override
        public Iterable<JavaFileObject> list(Location at, String packageName, Set<JavaFileObject.Kind> kinds,
                boolean recurse) throws IOException {
            return neighbours != null && at == StandardLocation.CLASS_PATH
                    ? neighbours.in(packageName)
                    : super.list(at, packageName, kinds, recurse);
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

    /** Text to be put around nodes of one file. */
    private static final class Edits {
        private final Program program;
        private final List<Edit> edits = new ArrayList<>();

        Edits(Program program) {
            this.program = program;
        }

        boolean isEmpty() {
            return edits.isEmpty();
        }

        /** Turns {@code tree} into {@code bfscope.method(arguments, tree)}. */
        void wrap(Tree tree, String method, Object... arguments) {
            StringBuilder opening = new StringBuilder(" bfscope.").append(method).append('(');
            for (Object argument : arguments) {
                opening.append(argument).append(", ");
            }
            enclose(tree, opening.toString(), ")");
        }

        void enclose(Tree tree, String opening, String closing) {
            edits.add(new Edit(program.start(tree), program.end(tree), opening, closing));
        }

        /** Of two edits around the same node, the later goes inside. */
        Source apply() {
            String[] inserted = new String[program.text.length()];
            Arrays.fill(inserted, "");
            edits.sort((one, other) -> Integer.compare(other.end, one.end));
            for (Edit edit : edits) {
                inserted[edit.start] = inserted[edit.start].concat(edit.opening);
                inserted[edit.end] = edit.closing.concat(inserted[edit.end]);
            }
            StringBuilder patched = new StringBuilder();
            for (int i = 0; i < inserted.length; i++) {
                patched.append(inserted[i]).append(program.text.charAt(i));
            }
            return new Source(program.fileName, patched.toString());
        }

        private static final class Edit {
            final int start;
            final int end;
            final String opening;
            final String closing;

            Edit(int start, int end, String opening, String closing) {
                this.start = start;
                this.end = end;
                this.opening = opening;
                this.closing = closing;
            }
        }
    }

    /** Wraps the calls to Judge around the names of files, wherever the JDK is asked to open one. */
    private static final class Openings {
        private static final Set<String> NAME_TYPES = Set.of("java.lang.String", "java.io.File", "java.nio.file.Path");
        private static final Set<String> READERS = Set.of(
                "FileInputStream", "FileReader", "Scanner", "File.length", "Files.lines", "Files.newBufferedReader",
                "Files.newInputStream", "Files.readAllBytes", "Files.readAllLines", "Files.readString", "Files.size");
        private static final Set<String> WRITERS = Set.of(
                "FileOutputStream", "FileWriter", "Formatter", "PrintStream", "PrintWriter", "File.createNewFile",
                "File.delete", "Files.createFile", "Files.delete", "Files.deleteIfExists", "Files.newBufferedWriter",
                "Files.newOutputStream", "Files.write", "Files.writeString");
        /** These read, unless a further argument says otherwise. */
        private static final Set<String> WITH_MODE = Set.of(
                "RandomAccessFile", "FileChannel.open", "Files.newByteChannel");
        private static final Set<String> RESOURCES = Set.of(
                "Class.getResource", "Class.getResourceAsStream", "ClassLoader.getResource",
                "ClassLoader.getResourceAsStream", "ClassLoader.getSystemResource",
                "ClassLoader.getSystemResourceAsStream");

        private final Program program;
        private final Edits edits;

        Openings(Program program) {
            this.program = program;
            this.edits = new Edits(program);
        }

        Edits patch() {
            for (Tree node : program.nodes) {
                String callee = program.jdkCallee(node);
                if (READERS.contains(callee)) {
                    wrapName(node, 0, "Judge.toRead");
                } else if (WRITERS.contains(callee)) {
                    wrapName(node, 0, "Judge.toWrite");
                } else if (WITH_MODE.contains(callee)) {
                    wrapName(node, 0, asksToWrite(node) ? "Judge.toWrite" : "Judge.toRead");
                } else if (callee.equals("Files.copy")) {
                    wrapName(node, 0, "Judge.toRead");
                    wrapName(node, 1, "Judge.toWrite");
                } else if (RESOURCES.contains(callee) && !(program.parent(node) instanceof ExpressionStatementTree)) {
                    edits.wrap(node, "Judge.orFile");
                    wrapName(node, 0, "Judge.resource");
                }
            }
            return edits;
        }

        private boolean asksToWrite(Tree node) {
            List<? extends Tree> arguments = Program.arguments(node);
            return arguments.subList(1, arguments.size()).toString().matches(".*(\"rw|WRITE|APPEND).*");
        }

        /** The name is an argument, or else it is the {@code file} of {@code file.delete()}. */
        private void wrapName(Tree node, int index, String method) {
            List<? extends Tree> arguments = Program.arguments(node);
            if (!arguments.isEmpty()) {
                ExecutableElement callee = (ExecutableElement) program.element(node);
                String type = callee.getParameters().get(index).asType().toString();
                // A Scanner that is given a String reads that very text.
                boolean isText = type.equals("java.lang.String") && program.jdkCallee(node).equals("Scanner");
                if (NAME_TYPES.contains(type) && !isText) {
                    edits.wrap(arguments.get(index), method);
                }
            } else if (Call.of(node) != null) {
                edits.wrap(Call.of(node).receiver, method);
            }
        }
    }

    /** A call such as {@code q.add(item)}, taken apart. */
    private static final class Call {
        final ExpressionTree receiver;
        final String name;
        final List<? extends ExpressionTree> arguments;

        Call(ExpressionTree receiver, CharSequence name, List<? extends ExpressionTree> arguments) {
            this.receiver = receiver;
            this.name = name.toString();
            this.arguments = arguments;
        }

        /** Null if the tree is no such call. */
        static Call of(Tree tree) {
            if (tree instanceof MethodInvocationTree) {
                MethodInvocationTree call = (MethodInvocationTree) tree;
                if (call.getMethodSelect() instanceof MemberSelectTree) {
                    MemberSelectTree method = (MemberSelectTree) call.getMethodSelect();
                    return new Call(method.getExpression(), method.getIdentifier(), call.getArguments());
                }
            }
            return null;
        }

        boolean is(int argumentCount, String... names) {
            return arguments.size() == argumentCount && List.of(names).contains(name);
        }
    }

    /** The syntax tree of one of the learner's files, and plain questions about its nodes. */
    private static final class Program {
        final String fileName;
        final String text;
        /** Every node that is in the source, each before those inside it. */
        final List<Tree> nodes = new ArrayList<>();
        private final Map<Tree, TreePath> paths = new HashMap<>();
        private final JavacTask task;
        private final Trees trees;
        private final CompilationUnitTree unit;

        Program(JavacTask task, CompilationUnitTree unit) throws IOException {
            this.task = task;
            this.trees = Trees.instance(task);
            this.unit = unit;
            this.fileName = unit.getSourceFile().getName();
            this.text = unit.getSourceFile().getCharContent(true).toString();
            new TreePathScanner<Void, Void>() {
                @Override
                public Void scan(Tree tree, Void nothing) {
                    if (tree != null && paths.put(tree, new TreePath(getCurrentPath(), tree)) == null
                            && end(tree) > 0) {
                        nodes.add(tree);
                    }
                    return super.scan(tree, nothing);
                }
            }.scan(new TreePath(unit), null);
        }

        /** The class with a main method. Among several, a public one wins. */
        String mainClass() {
            String found = null;
            for (Tree node : nodes) {
                if (node instanceof MethodTree && isMain((ExecutableElement) element(node))) {
                    TypeElement owner = (TypeElement) element(node).getEnclosingElement();
                    if (found == null || owner.getModifiers().contains(Modifier.PUBLIC)) {
                        found = task.getElements().getBinaryName(owner).toString();
                    }
                }
            }
            return found;
        }

        static boolean isMain(ExecutableElement method) {
            String signature = method.toString().replace("...", "[]");
            boolean classic = signature.equals("main(java.lang.String[])");
            return Runtime.version().feature() >= 25
                    ? classic || signature.equals("main()")
                    : classic && method.getModifiers().contains(Modifier.STATIC);
        }

        int start(Tree tree) {
            return (int) trees.getSourcePositions().getStartPosition(unit, tree);
        }

        int end(Tree tree) {
            return (int) trees.getSourcePositions().getEndPosition(unit, tree);
        }

        long line(Tree tree) {
            return unit.getLineMap().getLineNumber(start(tree));
        }

        String spelling(Tree tree) {
            return text.substring(start(tree), end(tree)).replaceAll("\\s+", " ");
        }

        Tree parent(Tree tree) {
            return paths.get(tree).getParentPath().getLeaf();
        }

        boolean contains(Tree outer, Tree inner) {
            return start(outer) <= start(inner) && end(inner) <= end(outer);
        }

        /** The nearest node around this one that is of one of these kinds, or null. */
        Tree around(Tree tree, Tree.Kind... kinds) {
            for (Tree outer : paths.get(tree)) {
                if (List.of(kinds).contains(outer.getKind())) {
                    return outer;
                }
            }
            return null;
        }

        Tree loopAround(Tree tree) {
            return around(tree, Tree.Kind.FOR_LOOP, Tree.Kind.ENHANCED_FOR_LOOP, Tree.Kind.WHILE_LOOP,
                    Tree.Kind.DO_WHILE_LOOP);
        }

        /** What a return at this node would leave. */
        Tree functionAround(Tree tree) {
            return around(tree, Tree.Kind.METHOD, Tree.Kind.LAMBDA_EXPRESSION);
        }

        Element element(Tree tree) {
            return trees.getElement(paths.get(tree));
        }

        /** Null unless it is declared in this file. */
        Tree declaration(Element element) {
            Tree tree = element == null ? null : trees.getTree(element);
            return paths.containsKey(tree) ? tree : null;
        }

        boolean isNeighbours(Element element) {
            return element != null && trees.getTree(element) != null && declaration(element) == null;
        }

        /** What of the JDK's a node calls: "Files.lines" for a method, "FileReader" for a constructor, or else "". */
        String jdkCallee(Tree node) {
            if (!(node instanceof MethodInvocationTree || node instanceof NewClassTree)) {
                return "";
            }
            Element callee = element(node);
            Element owner = node instanceof NewClassTree
                    ? element(((NewClassTree) node).getIdentifier())
                    : callee.getEnclosingElement();
            if (!String.valueOf(owner).startsWith("java.")) {
                return "";
            }
            String name = owner.getSimpleName().toString();
            return callee.getKind() == ElementKind.CONSTRUCTOR ? name : name + "." + callee.getSimpleName();
        }

        /** Those of a call or of a {@code new}. */
        static List<? extends Tree> arguments(Tree node) {
            return node instanceof NewClassTree
                    ? ((NewClassTree) node).getArguments()
                    : ((MethodInvocationTree) node).getArguments();
        }

        TypeMirror type(Tree tree) {
            return trees.getTypeMirror(paths.get(tree));
        }

        /** Whether the value is of this type from java.util. */
        boolean isA(Tree tree, String name) {
            Types types = task.getTypes();
            TypeMirror type = type(tree);
            TypeMirror wanted = task.getElements().getTypeElement("java.util." + name).asType();
            return type != null && type.getKind() == TypeKind.DECLARED && types.isSubtype(type, types.erasure(wanted));
        }

        /** The {@code a} of {@code a[x][y]} or of {@code a.get(x)}. */
        Tree outermost(Tree tree) {
            Call call = Call.of(tree);
            if (call != null && call.is(1, "get")) {
                return outermost(call.receiver);
            }
            return tree instanceof ArrayAccessTree ? outermost(((ArrayAccessTree) tree).getExpression()) : tree;
        }

        /** Whether working it out twice does no harm. */
        boolean isPure(Tree tree) {
            Call call = Call.of(tree);
            if (call != null) {
                return call.is(1, "get") && (isA(call.receiver, "List") || isA(call.receiver, "Map"))
                        && isPure(call.receiver) && isPure(call.arguments.get(0));
            } else if (tree instanceof ArrayAccessTree) {
                return isPure(((ArrayAccessTree) tree).getExpression()) && isPure(((ArrayAccessTree) tree).getIndex());
            } else if (tree instanceof BinaryTree) {
                return isPure(((BinaryTree) tree).getLeftOperand()) && isPure(((BinaryTree) tree).getRightOperand());
            } else if (tree instanceof MemberSelectTree) {
                return isPure(((MemberSelectTree) tree).getExpression());
            } else if (tree instanceof ParenthesizedTree) {
                return isPure(((ParenthesizedTree) tree).getExpression());
            }
            return tree instanceof LiteralTree || (tree instanceof IdentifierTree && !tree.toString().equals("super"));
        }

        /** What an assignment, {@code ++} or {@code --} changes, or null. */
        static ExpressionTree target(Tree tree) {
            if (tree instanceof AssignmentTree) {
                return ((AssignmentTree) tree).getVariable();
            } else if (tree instanceof CompoundAssignmentTree) {
                return ((CompoundAssignmentTree) tree).getVariable();
            }
            return tree.getKind().name().endsWith("CREMENT") ? ((UnaryTree) tree).getExpression() : null;
        }

        /** The value of {@code x = value}, with or without a declaration, or null. */
        static ExpressionTree assigned(Tree tree) {
            if (tree instanceof VariableTree) {
                return ((VariableTree) tree).getInitializer();
            }
            return tree instanceof AssignmentTree ? ((AssignmentTree) tree).getExpression() : null;
        }

        /** The {@code x} of the same. */
        static Tree assignee(Tree tree) {
            return tree instanceof VariableTree ? tree : target(tree);
        }

        /** The {@code x} and {@code y} of {@code a[x][y]}. */
        static List<ExpressionTree> subscripts(Tree tree) {
            List<ExpressionTree> subscripts = new ArrayList<>();
            for (; tree instanceof ArrayAccessTree; tree = ((ArrayAccessTree) tree).getExpression()) {
                subscripts.add(0, ((ArrayAccessTree) tree).getIndex());
            }
            return subscripts;
        }

        /** The {@code a} of the same. */
        static Tree array(Tree tree) {
            return tree instanceof ArrayAccessTree ? array(((ArrayAccessTree) tree).getExpression()) : tree;
        }

        /** The value of a number that is written out, or -1. */
        static int literal(Tree tree) {
            return tree.getKind() == Tree.Kind.INT_LITERAL ? (Integer) ((LiteralTree) tree).getValue() : -1;
        }
    }

    /** Which collections serve as queues. Other lists, such as a graph's edges, would drown them in events. */
    private static final class Queues {
        /** The {@code next} of {@code level.addAll(next)} or of {@code level = new ArrayList<>(next)}. */
        final Set<Tree> levels = new HashSet<>();
        private final Program program;
        /** Union-find over variables that may hold the same collection, as after {@code level = next}. */
        private final Map<Element, Element> aliases = new HashMap<>();
        private final List<Call> pushes = new ArrayList<>();
        private final List<Call> pops = new ArrayList<>();
        private final Set<Element> popped = new HashSet<>();
        private final Set<Element> searched = new HashSet<>();

        Queues(Program program) {
            this.program = program;
            for (Tree node : program.nodes) {
                Call call = Call.of(node);
                if (call != null && pushEnd(call) != null) {
                    pushes.add(call);
                } else if (call != null && popEnd(call) != null) {
                    pops.add(call);
                }
            }
            program.nodes.forEach(this::findAliases);
            for (Tree node : program.nodes) {
                Call call = Call.of(node);
                if (walkedBy(node) != null) {
                    popped.add(variable(walkedBy(node)));
                } else if (call != null && popEnd(call) != null) {
                    popped.add(variable(call.receiver));
                } else if (call != null && call.is(1, "contains", "indexOf")) {
                    searched.add(variable(call.receiver));
                }
            }
        }

        private void findAliases(Tree node) {
            Call call = Call.of(node);
            if (Program.assigned(node) != null) {
                alias(Program.assignee(node), Program.assigned(node));
            } else if (node instanceof ReturnTree && ((ReturnTree) node).getExpression() != null) {
                alias(program.around(node, Tree.Kind.METHOD), ((ReturnTree) node).getExpression());
            } else if (call != null && call.is(1, "addAll")) {
                findLevel(call.receiver, call.arguments.get(0));
            } else if (node instanceof MethodInvocationTree) {
                MethodTree method = (MethodTree) program.declaration(program.element(node));
                List<? extends Tree> arguments = ((MethodInvocationTree) node).getArguments();
                for (int i = 0; method != null && i < Math.min(arguments.size(), method.getParameters().size()); i++) {
                    alias(method.getParameters().get(i), arguments.get(i));
                }
            }
        }

        private void alias(Tree name, Tree value) {
            if (name == null || !program.isA(value, "Collection")) {
                return;
            }
            if (value instanceof NewClassTree) {
                for (Tree copied : ((NewClassTree) value).getArguments()) {
                    findLevel(name, copied);
                }
            } else if (program.declaration(variable(value)) != null && variable(name) != variable(value)) {
                aliases.put(variable(name), variable(value));
            }
        }

        /** A copy takes over the next level if it is made once a level: in the loop that fills it, but not per pop. */
        private void findLevel(Tree copy, Tree source) {
            Tree loop = program.loopAround(source);
            if (loop == null || source != program.outermost(source) || !program.isPure(source)) {
                return;
            }
            boolean isFilled = pushes.stream()
                    .anyMatch(push -> program.contains(loop, push.receiver) && isSame(push.receiver, source));
            boolean isScratch = pops.stream().anyMatch(pop -> isSame(pop.receiver, source)
                    || (isSame(pop.receiver, copy) && program.loopAround(pop.receiver) == loop));
            if (isFilled && !isScratch && program.nodes.stream().anyMatch(node -> takesFrom(node, copy))) {
                levels.add(source);
                alias(copy, source);
            }
        }

        private boolean takesFrom(Tree node, Tree list) {
            Call call = Call.of(node);
            return node instanceof EnhancedForLoopTree
                    ? isSame(((EnhancedForLoopTree) node).getExpression(), list)
                    : call != null && (call.is(1, "get") || popEnd(call) != null) && isSame(call.receiver, list);
        }

        private boolean isSame(Tree one, Tree other) {
            return program.element(one) != null && program.element(one) == program.element(other);
        }

        private Element variable(Tree tree) {
            Element variable = program.element(program.outermost(tree));
            while (aliases.containsKey(variable)) {
                variable = aliases.get(variable);
            }
            return variable;
        }

        /** The end that a call pushes to, or null. */
        String pushEnd(Call call) {
            if (!program.isA(call.receiver, "Collection")) {
                return call.is(1, "enqueue", "enQueue", "add", "offer", "push") && isLinked(call) ? "back" : null;
            } else if (call.is(1, "push")) {
                return program.isA(call.receiver, "Stack") ? "back" : "front";
            } else if (call.is(1, "add", "offer", "addLast", "offerLast", "addElement", "addAll")) {
                return "back";
            }
            boolean atZero = call.is(2, "add") && Program.literal(call.arguments.get(0)) == 0;
            return atZero || call.is(1, "addFirst", "offerFirst") ? "front" : null;
        }

        /** The end that a call pops from, or null. */
        String popEnd(Call call) {
            if (!program.isA(call.receiver, "Collection")) {
                return call.is(0, "dequeue", "deQueue", "remove", "poll", "pop") && isLinked(call) ? "front" : null;
            } else if (call.is(0, "pop")) {
                return program.isA(call.receiver, "Stack") ? "back" : "front";
            } else if (call.is(0, "poll", "remove", "pollFirst", "removeFirst")) {
                return "front";
            } else if (call.is(1, "remove") && program.isA(call.receiver, "List")) {
                Tree index = call.arguments.get(0);
                boolean isLast = index.toString().equals(call.receiver + ".size() - 1");
                return isLast ? "back" : Program.literal(index) == 0 ? "front" : null;
            }
            return call.is(0, "pollLast", "removeLast") ? "back" : null;
        }

        /** Whether it is a call on the learner's own queue class, with nothing inside that is watched instead. */
        private boolean isLinked(Call call) {
            TypeMirror type = program.type(call.receiver);
            Element owner = type instanceof DeclaredType ? ((DeclaredType) type).asElement() : null;
            Tree body = program.declaration(owner);
            boolean isOutside = body instanceof ClassTree
                    ? !program.contains(body, call.receiver)
                    : program.isNeighbours(owner);
            if (!isOutside || !owner.getSimpleName().toString().matches("(?i).*(q|que|queue)")
                    || program.element(call.receiver) == owner) {
                return false;
            }
            Tree method = program.parent(call.receiver);
            boolean givesNothing = call.arguments.isEmpty()
                    && program.type(program.parent(method)).getKind() == TypeKind.VOID;
            return !givesNothing && (body == null || !holdsContainer((ClassTree) body));
        }

        private boolean holdsContainer(ClassTree body) {
            return body.getMembers().stream().filter(VariableTree.class::isInstance)
                    .anyMatch(field -> program.type(field) instanceof ArrayType || program.isA(field, "Collection"));
        }

        /** The list that a for-each or a {@code get(i)} walks, in a loop that pushes to it or to the next level. */
        Tree walkedBy(Tree node) {
            Call call = Call.of(node);
            Tree list;
            if (node instanceof EnhancedForLoopTree) {
                list = ((EnhancedForLoopTree) node).getExpression();
            } else if (call != null && call.is(1, "get") && isCounter(call.arguments.get(0))) {
                list = call.receiver;
            } else {
                return null;
            }
            Tree loop = program.loopAround(node);
            // In graph.get(a).add(b), graph is not a level.
            boolean holdsLists = call != null && program.parent(node) instanceof MemberSelectTree
                    && program.isA(node, "Collection");
            if (loop == null || holdsLists || !program.isA(list, "Collection")) {
                return null;
            }
            for (Call push : pushes) {
                if (program.contains(loop, push.receiver) && variable(push.receiver) == variable(list)
                        && (push.receiver == program.outermost(push.receiver) || list != program.outermost(list))) {
                    return list;
                }
            }
            return null;
        }

        private static boolean isCounter(Tree index) {
            return index instanceof IdentifierTree || index instanceof UnaryTree;
        }

        /** What putting an item in this collection is reported as, or null if it is not. */
        String operation(Tree collection, String end) {
            if (popped.contains(variable(collection))) {
                return "push-" + end;
            } else if (program.isA(collection, "Set")) {
                return "add";
            } else if (collection != program.outermost(collection)) {
                return null;
            } else if (searched.contains(variable(collection))) {
                return "add";
            }
            return program.isA(collection, "Queue") ? "push-" + end : null;
        }
    }

    /** Finds arrays that serve as queues: written at one counter and read at another, which chases it. */
    private static final class ArrayQueues {
        /** The {@code q[head]} nodes. */
        final Set<Tree> pops = new HashSet<>();
        private final Program program;
        private final Set<Element> counters = new HashSet<>();
        /** Counters that do not simply drive a for loop. */
        private final Set<Element> tails = new HashSet<>();
        private final Set<List<Element>> compared = new HashSet<>();
        private final Map<Element, Element> tailOf = new HashMap<>();
        private final Map<Element, Integer> lastColumn = new HashMap<>();
        private final Set<Element> queues = new HashSet<>();

        ArrayQueues(Program program) {
            this.program = program;
            for (Tree node : program.nodes) {
                findCounters(node);
            }
            for (Tree node : program.nodes) {
                findTail(Program.target(node));
            }
            for (Tree node : program.nodes) {
                if (Program.subscripts(node).size() == 1 && !isWritten(node)) {
                    Element head = counter(Program.subscripts(node).get(0));
                    if (chases(head, tailOf.get(array(node)), array(node))) {
                        pops.add(node);
                        queues.add(array(node));
                    }
                }
            }
        }

        /** A queue class may count its items, and then never compares its two ends. */
        private boolean chases(Element head, Element tail, Element array) {
            if (tail == null || head == tail || !counters.contains(head)) {
                return false;
            }
            return compared.contains(List.of(head, tail))
                    || (tails.contains(head) && isField(head) && isField(tail) && isField(array));
        }

        private static boolean isField(Element variable) {
            return variable != null && variable.getKind() == ElementKind.FIELD;
        }

        private void findCounters(Tree node) {
            Tree target = Program.target(node);
            String step = target == null ? "" : node.toString();
            if (node.getKind().name().endsWith("INCREMENT") || step.endsWith(" += 1")
                    || step.startsWith(target + " = (" + target + " + 1) %")) {
                counters.add(counter(target));
                if (!(program.parent(program.parent(node)) instanceof ForLoopTree)) {
                    tails.add(counter(target));
                }
            } else if (node instanceof BinaryTree) {
                Element left = counter(((BinaryTree) node).getLeftOperand());
                Element right = counter(((BinaryTree) node).getRightOperand());
                if (left != null && right != null && left != right
                        && node.getKind().name().matches("LESS.*|GREATER.*|.*EQUAL_TO")) {
                    compared.add(List.of(left, right));
                    compared.add(List.of(right, left));
                }
            }
        }

        private void findTail(Tree cell) {
            List<ExpressionTree> subscripts = Program.subscripts(cell);
            if (subscripts.isEmpty() || !tails.contains(counter(subscripts.get(0)))) {
                return;
            }
            if (subscripts.size() == 1 || (subscripts.size() == 2 && column(cell) >= 0)) {
                tailOf.put(array(cell), counter(subscripts.get(0)));
                lastColumn.merge(array(cell), column(cell), Math::max);
            }
        }

        private boolean isWritten(Tree cell) {
            Tree parent = program.parent(cell);
            boolean isRow = parent instanceof ArrayAccessTree && ((ArrayAccessTree) parent).getExpression() == cell;
            return isRow ? isWritten(parent) : Program.target(parent) == cell;
        }

        /** The {@code i} of {@code i}, {@code i++} or {@code i++ % n}, or null. */
        private Element counter(Tree index) {
            if (index.getKind() == Tree.Kind.REMAINDER) {
                return counter(((BinaryTree) index).getLeftOperand());
            } else if (index.getKind().name().endsWith("INCREMENT")) {
                return counter(Program.target(index));
            }
            return index instanceof IdentifierTree || index instanceof MemberSelectTree ? program.element(index) : null;
        }

        private Element array(Tree cell) {
            return program.element(Program.array(cell));
        }

        private static int column(Tree cell) {
            List<ExpressionTree> subscripts = Program.subscripts(cell);
            return subscripts.size() == 2 ? Program.literal(subscripts.get(1)) : -1;
        }

        boolean isQueue(Tree cell) {
            return queues.contains(array(cell));
        }

        /** {@code q[head] = null} only lets go of an item, where {@code q[tail++] = null} pushes a sentinel. */
        boolean isErased(Tree cell, Tree value) {
            return value != null && value.getKind() == Tree.Kind.NULL_LITERAL
                    && counter(Program.subscripts(cell).get(0)) != tailOf.get(array(cell));
        }

        /** An item that is written as {@code q[tail][0]} and {@code q[tail][1]} is whole after its last column. */
        boolean completesItem(Tree cell) {
            return Program.subscripts(cell).size() == 1 || column(cell) == lastColumn.get(array(cell));
        }
    }

    /** Wraps the calls to Probe around the program's expressions. Probe shows what each looks like. */
    private static final class Patcher {
        /** In {@code new Thread(group, task, name, stackSize)}. */
        private static final int STACK_SIZE_ARGUMENT = 3;

        /** A line for each site: the operation, the line, the name, "whole" or "part", and the labels, with tabs. */
        private final List<String> sites;
        private final Program program;
        private final Edits edits;
        private final Queues queues;
        private final ArrayQueues arrayQueues;
        /** For an array of objects, the field that stands for a whole element. */
        private final Map<Element, Element> marks = new HashMap<>();
        private final List<Tree> pops = new ArrayList<>();

        Patcher(Program program, Edits edits, List<String> sites) {
            this.program = program;
            this.edits = edits;
            this.sites = sites;
            this.queues = new Queues(program);
            this.arrayQueues = new ArrayQueues(program);
        }

        void patch() {
            for (Tree node : program.nodes) {
                patchRuntime(node);
                Tree level = queues.walkedBy(node);
                if (level != null && node instanceof EnhancedForLoopTree) {
                    Tree item = ((EnhancedForLoopTree) node).getVariable();
                    wrap(level, "each", site("pop-next", node, level, names(item)));
                } else if (level != null) {
                    patchHead(node, level, Call.of(node).arguments.get(0));
                } else if (arrayQueues.pops.contains(node)) {
                    patchHead(node, Program.array(node), Program.subscripts(node).get(0));
                } else if (Call.of(node) != null) {
                    patchCall(node, Call.of(node));
                } else if (Program.target(node) instanceof ArrayAccessTree) {
                    patchWrite(node, Program.target(node));
                } else if (node instanceof AssignmentTree && isMark(Program.target(node))) {
                    patchMark(node, (MemberSelectTree) Program.target(node));
                } else if (Program.assigned(node) instanceof NewClassTree) {
                    patchCopy(Program.assignee(node), (NewClassTree) Program.assigned(node));
                }
            }
            for (Tree node : program.nodes) {
                if (node instanceof ReturnTree && leavesEarly(node)) {
                    edits.enclose(node, "{ bfscope.Probe.leaving(" + program.line(node) + "); ", " }");
                }
            }
            for (Tree cell : boardReads()) {
                Tree board = Program.array(cell);
                wrap(board, "reading", site("read", cell, board), rankOf(cell));
            }
        }

        /** Each {@code board[x][y]} in a loop that pops, unless the loop also writes to it or takes a row. */
        private Set<Tree> boardReads() {
            Set<Tree> reads = new LinkedHashSet<>();
            for (Tree pop : pops) {
                Tree loop = program.loopAround(pop);
                List<Tree> parts = new ArrayList<>();
                Set<String> otherUses = new HashSet<>();
                for (Tree node : program.nodes) {
                    if (loop != null && program.contains(loop, node) && isComputedUse(node)) {
                        parts.add(node);
                        if (!readsCell(node)) {
                            otherUses.add(name(node));
                        }
                    }
                }
                parts.removeIf(part -> otherUses.contains(name(part)));
                reads.addAll(parts);
            }
            return reads;
        }

        /** Whether this is an array with all of its subscripts, and each of them is computed. */
        private boolean isComputedUse(Tree node) {
            if (!(node instanceof ArrayAccessTree)) {
                return false;
            }
            Tree parent = program.parent(node);
            boolean goesOn = parent instanceof ArrayAccessTree && ((ArrayAccessTree) parent).getExpression() == node;
            return !goesOn && Program.subscripts(node).stream().allMatch(subscript -> Program.literal(subscript) < 0);
        }

        /** The {@code charAt(y)} of {@code rows[x].charAt(y)} counts as a subscript. */
        private int rankOf(Tree part) {
            Tree parent = program.parent(part);
            boolean takesChar = parent instanceof MemberSelectTree
                    && ((MemberSelectTree) parent).getIdentifier().contentEquals("charAt");
            return Program.subscripts(part).size() + (takesChar ? 1 : 0);
        }

        /** A board has rows and columns, and perhaps floors. */
        private boolean readsCell(Tree part) {
            int rank = rankOf(part);
            boolean isPlain = program.type(part).getKind().isPrimitive()
                    || program.type(part).toString().equals("java.lang.String");
            return (rank == 2 || rank == 3) && isPlain && Program.target(program.parent(part)) != part;
        }

        /** Whether this return may be the reason why nothing was popped. */
        private boolean leavesEarly(Tree node) {
            Tree function = program.functionAround(node);
            for (Tree pop : pops) {
                if (program.end(node) <= program.start(pop) && program.functionAround(pop) == function) {
                    return true;
                }
            }
            if (!(function instanceof MethodTree) || !Program.isMain((ExecutableElement) program.element(function))) {
                return false;
            }
            List<? extends Tree> statements = ((MethodTree) function).getBody().getStatements();
            return node != statements.get(statements.size() - 1);
        }

        /** The calls to the JDK that end a run, or would make a watched one end unlike a plain one. */
        private void patchRuntime(Tree node) {
            String callee = program.jdkCallee(node);
            if (callee.equals("Thread") && Program.arguments(node).size() > STACK_SIZE_ARGUMENT) {
                wrap(Program.arguments(node).get(STACK_SIZE_ARGUMENT), "stackSize");
            } else if (callee.equals("Runtime.halt")) {
                wrap(Program.arguments(node).get(0), "halting", program.line(node));
            } else if (callee.equals("System.exit") || callee.equals("Runtime.exit")) {
                wrap(Program.arguments(node).get(0), "exiting", program.line(node));
            }
        }

        private void patchCall(Tree node, Call call) {
            Tree box = call.receiver;
            if (call.is(1, "forEach") && call.arguments.get(0) instanceof MemberReferenceTree) {
                patchForEach(node, call.receiver, (MemberReferenceTree) call.arguments.get(0));
                return;
            } else if (!program.isPure(box)) {
                return;
            }
            Tree first = call.arguments.isEmpty() ? null : call.arguments.get(0);
            boolean isMap = program.isA(box, "Map");
            boolean isBits = program.isA(box, "BitSet");
            if (queues.popEnd(call) != null) {
                wrap(node, "pop", site("pop-" + queues.popEnd(call), node, box, names(program.parent(node))), box);
            } else if (queues.pushEnd(call) != null) {
                patchPush(node, call, queues.operation(box, queues.pushEnd(call)));
            } else if (isBits && call.is(1, "set")) {
                wrap(first, "push", site("add", node, box), box);
            } else if (call.is(2, "set") && program.isA(box, "List")) {
                patchSet(node, call);
            } else if (call.is(0, "clear") && (isMap || isBits || program.isA(box, "Collection"))) {
                wrap(box, "reset", site("reset", node, box), box);
            } else if (call.is(2, "fill") && String.valueOf(program.element(box)).equals("java.util.Arrays")
                    && program.isPure(Program.array(first))) {
                Tree array = wholeOf(Program.array(first));
                wrap(first, "reset", site("reset", node, array), array);
            } else if (isMap) {
                patchPut(node, call);
            }
        }

        private void patchPut(Tree node, Call call) {
            Tree map = call.receiver;
            if (call.is(2, "put")) {
                wrap(call.arguments.get(1), "put", site("put", node, map), map);
            } else if (call.is(2, "putIfAbsent")) {
                wrap(node, "putIfAbsent", site("put", node, map), map);
                wrap(call.arguments.get(1), "keep");
            } else if (call.is(3, "merge") || call.is(2, "compute", "computeIfPresent")) {
                wrap(node, "merged", site("put", node, map), map);
            } else if (call.is(2, "computeIfAbsent")) {
                wrap(node, "computed", site("put", node, map), map, "bfscope.Probe.entries(" + map + ")");
            } else {
                return;
            }
            wrap(call.arguments.get(0), "keep");
        }

        private void patchPush(Tree node, Call call, String operation) {
            if (operation == null) {
                return;
            }
            int site = site(operation, node, call.receiver);
            Tree item = call.arguments.get(call.arguments.size() - 1);
            if (call.is(1, "add") && program.isA(call.receiver, "Set")) {
                wrap(node, "added", site, call.receiver);
                wrap(item, "keep");
            } else if (queues.levels.contains(item) && operation.startsWith("push")) {
                wrap(item, "moveAll", site, call.receiver);
            } else {
                wrap(item, call.is(1, "addAll") ? "pushAll" : "push", site, call.receiver);
            }
        }

        /** {@code items.forEach(q::add)} is reported as {@code q.addAll(items)} is. */
        private void patchForEach(Tree node, ExpressionTree items, MemberReferenceTree action) {
            ExpressionTree queue = action.getQualifierExpression();
            boolean isVariable = program.element(queue) instanceof VariableElement && program.isPure(queue);
            if (isVariable && program.isA(queue, "Collection") && program.isA(items, "Collection")) {
                String end = queues.pushEnd(new Call(queue, action.getName(), List.of(items)));
                String operation = end == null ? null : queues.operation(queue, end);
                if (operation != null) {
                    wrap(items, "pushAll", site(operation, node, queue), queue);
                }
            }
        }

        /** A collection that is made with items in it. */
        private void patchCopy(Tree variable, NewClassTree copy) {
            if (program.isA(copy, "Collection") && copy.getArguments().size() == 1
                    && program.isA(copy.getArguments().get(0), "Collection")) {
                String operation = queues.operation(variable, "back");
                Tree source = copy.getArguments().get(0);
                if (operation != null && operation.startsWith("push") && queues.levels.contains(source)) {
                    wrap(copy, "copied", site(operation, copy, variable), source);
                } else if (operation != null) {
                    wrap(copy, "made", site(operation, copy, variable));
                }
            } else if (program.isA(copy, "Collection") && fillsItself(copy.getClassBody())) {
                String operation = queues.operation(variable, "back");
                if (operation != null) {
                    wrap(copy, "made", site(operation, copy, variable));
                }
            }
        }

        /** Double braces around a bare {@code add(start)}, which has no receiver to report. */
        private boolean fillsItself(ClassTree body) {
            return body != null && program.spelling(body).matches("\\{ ?\\{ ?(add|offer|push).*");
        }

        private void patchHead(Tree node, Tree queue, Tree index) {
            if (program.isPure(queue)) {
                wrap(index, "head", site("pop-next", node, queue, names(program.parent(node))), queue);
            }
        }

        private void patchWrite(Tree node, Tree cell) {
            Tree array = Program.array(cell);
            List<ExpressionTree> subscripts = Program.subscripts(cell);
            if (!program.isPure(array)) {
                return;
            }
            if (arrayQueues.isQueue(cell)) {
                if (arrayQueues.completesItem(cell) && !isSetUp(node, cell)
                        && !arrayQueues.isErased(cell, Program.assigned(node))) {
                    keepPrimitive(node);
                    wrap(node, "stored", site("push-back", node, array), array);
                    wrap(subscripts.get(0), "at");
                }
            } else if (!isSetUp(node, cell)) {
                keepPrimitive(node);
                ArrayAccessTree row = rowNamed(array);
                if (row == null) {
                    wrapWrite(node, "wrote", array, null, subscripts);
                } else {
                    wrapWrite(node, "wrote", row.getExpression(), row.getIndex(), subscripts);
                }
            }
        }

        /** The {@code a} of {@code for (int[] row : a)}, given the {@code row}. Any other array is its own whole. */
        private Tree wholeOf(Tree array) {
            Tree variable = program.declaration(program.element(array));
            if (variable != null && program.parent(variable) instanceof EnhancedForLoopTree) {
                Tree rows = Program.array(((EnhancedForLoopTree) program.parent(variable)).getExpression());
                if (program.type(rows).getKind() == TypeKind.ARRAY && program.isPure(rows)) {
                    return wholeOf(rows);
                }
            }
            return array;
        }

        /** The {@code a[x]} of {@code int[] row = a[x]}, if that still spells the row wherever it is used; or null. */
        private ArrayAccessTree rowNamed(Tree use) {
            Tree variable = isLocal(use) ? program.declaration(program.element(use)) : null;
            if (!(Program.assigned(variable) instanceof ArrayAccessTree)
                    || program.functionAround(variable) != program.functionAround(use)) {
                return null;
            }
            ArrayAccessTree row = (ArrayAccessTree) Program.assigned(variable);
            if (!(row.getExpression() instanceof IdentifierTree) || !isLocal(row.getIndex())
                    || arrayQueues.isQueue(row) || !(program.parent(variable) instanceof BlockTree)) {
                return null;
            }
            Set<String> names = new HashSet<>(List.of(name(use), name(row), name(row.getIndex())));
            for (Tree node : program.nodes) {
                Tree changed = Program.assignee(node);
                boolean isInScope = changed != null && program.start(node) >= program.end(variable)
                        && program.contains(program.parent(variable), node);
                // A write to a cell does no harm, unless that cell is a row.
                if (isInScope && names.contains(name(changed))
                        && (!(changed instanceof ArrayAccessTree) || program.type(changed) instanceof ArrayType)) {
                    return null;
                }
            }
            return row;
        }

        private boolean isLocal(Tree tree) {
            return tree instanceof IdentifierTree && !program.element(tree).getKind().isField();
        }

        /** {@code seen.get(x).set(y, true)}. */
        private void patchSet(Tree node, Call call) {
            List<ExpressionTree> subscripts = new ArrayList<>(call.arguments.subList(0, 1));
            Tree list = call.receiver;
            for (Call row = Call.of(list); row != null && program.isA(row.receiver, "List"); row = Call.of(list)) {
                subscripts.add(0, row.arguments.get(0));
                list = row.receiver;
            }
            if (list == program.outermost(list)) {
                wrapWrite(node, "wrote", list, null, subscripts);
            }
        }

        /** Whether it is the {@code nodes[v].seen} of an array: the first field that is set and also tested. */
        private boolean isMark(Tree target) {
            Tree cell = target instanceof MemberSelectTree ? ((MemberSelectTree) target).getExpression() : null;
            if (!(cell instanceof ArrayAccessTree) || !program.isPure(cell) || arrayQueues.isQueue(cell)) {
                return false;
            }
            Element field = program.element(target);
            boolean isTested = program.nodes.stream().anyMatch(use -> {
                IfTree branch = (IfTree) program.around(use, Tree.Kind.IF);
                return branch != null && program.contains(branch.getCondition(), use) && program.element(use) == field;
            });
            return isTested && marks.computeIfAbsent(program.element(Program.array(cell)), array -> field) == field;
        }

        private void patchMark(Tree node, MemberSelectTree field) {
            keepPrimitive(node);
            Tree cell = field.getExpression();
            wrapWrite(node, "marked", Program.array(cell), null, Program.subscripts(cell));
        }

        /** The row, unless it is null, is a first subscript that the write itself does not spell. */
        private void wrapWrite(Tree node, String method, Tree array, Tree row, List<ExpressionTree> subscripts) {
            List<String> labels = new ArrayList<>(row == null ? List.of() : List.of(program.spelling(row)));
            for (Tree subscript : subscripts) {
                labels.add(program.spelling(subscript));
            }
            int site = site("write", node, array, labels);
            int rank = labels.size();
            String writing = "bfscope.Probe.writing(" + site + ", " + rank + ", " + array + ")";
            wrap(node, method, site, rank, method.equals("wrote") ? writing : array);
            for (Tree subscript : subscripts) {
                if (row != null && subscript == subscripts.get(0)) {
                    wrap(subscript, "at", row);
                } else {
                    wrap(subscript, "at");
                }
            }
        }

        /** {@code board[i] = line.toCharArray()} and {@code edges[i] = new ArrayList<>()} only build a container. */
        private boolean isSetUp(Tree node, Tree cell) {
            Tree value = Program.assigned(node);
            if (program.type(cell).getKind() != TypeKind.ARRAY) {
                return program.isA(cell, "Collection");
            }
            return value instanceof NewArrayTree
                    ? ((NewArrayTree) value).getInitializers() == null
                    : !arrayQueues.isQueue(cell) && Program.subscripts(cell).size() == 1;
        }

        /** Probe hands back an Integer for an int, and == would then mean something else. */
        private void keepPrimitive(Tree node) {
            Tree parent = program.parent(node);
            boolean mayBeUnused = parent instanceof ExpressionStatementTree || parent instanceof LambdaExpressionTree;
            if (!mayBeUnused && program.type(node).getKind().isPrimitive()) {
                edits.enclose(node, "((" + program.type(node) + ") ", ")");
            }
        }

        /** Names for a popped item: its variable's, or the x and y of {@code int x = item[0], y = item[1]}. */
        private List<String> names(Tree declaration) {
            if (!(declaration instanceof VariableTree)) {
                return List.of();
            }
            if (program.type(declaration).getKind() != TypeKind.ARRAY) {
                return program.isA(declaration, "Collection") ? List.of() : List.of(name(declaration));
            }
            List<String> names = new ArrayList<>();
            for (Tree node : program.nodes) {
                List<ExpressionTree> subscripts = Program.subscripts(Program.assigned(node));
                if (subscripts.size() == 1
                        && program.element(Program.array(Program.assigned(node))) == program.element(declaration)) {
                    int index = Program.literal(subscripts.get(0));
                    while (names.size() <= index && index < 32) {
                        names.add("[" + names.size() + "]");
                    }
                    if (node instanceof VariableTree && 0 <= index && index < 32 && names.get(index).startsWith("[")) {
                        names.set(index, name(node));
                    }
                }
            }
            return names;
        }

        private String name(Tree container) {
            return container instanceof VariableTree
                    ? ((VariableTree) container).getName().toString()
                    : program.spelling(program.outermost(container)).replaceFirst("^this\\.", "");
        }

        private int site(String operation, Tree at, Tree container) {
            return site(operation, at, container, List.of());
        }

        private int site(String operation, Tree at, Tree container, List<String> labels) {
            List<String> words = new ArrayList<>(List.of(operation, Long.toString(program.line(at)), name(container)));
            words.add(container == program.outermost(container) ? "whole" : "part");
            words.addAll(labels);
            if (operation.startsWith("pop")) {
                pops.add(at);
            }
            sites.add(String.join("\t", words));
            return sites.size() - 1;
        }

        private void wrap(Tree tree, String method, Object... arguments) {
            edits.wrap(tree, "Probe." + method, arguments);
        }
    }
}
