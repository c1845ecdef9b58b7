import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.Tree;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;

/** Wraps the calls to Judge around the names of files, wherever the JDK is asked to open one. */
final class Openings {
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

    private final Outline outline;
    private final Edits edits;

    Openings(Outline outline) {
        this.outline = outline;
        this.edits = new Edits(outline);
    }

    Edits patch() {
        for (Tree node : outline.nodes) {
            String callee = outline.jdkCallee(node);
            if (READERS.contains(callee)) {
                wrapName(node, 0, "Judge.toRead");
            } else if (WRITERS.contains(callee)) {
                wrapName(node, 0, "Judge.toWrite");
            } else if (WITH_MODE.contains(callee)) {
                wrapName(node, 0, asksToWrite(node) ? "Judge.toWrite" : "Judge.toRead");
            } else if (callee.equals("Files.copy")) {
                wrapName(node, 0, "Judge.toRead");
                wrapName(node, 1, "Judge.toWrite");
            } else if (RESOURCES.contains(callee) && !(outline.parent(node) instanceof ExpressionStatementTree)) {
                edits.wrap(node, "Judge.orFile");
                wrapName(node, 0, "Judge.resource");
            }
        }
        return edits;
    }

    private boolean asksToWrite(Tree node) {
        List<? extends Tree> arguments = Syntax.arguments(node);
        return arguments.subList(1, arguments.size()).toString().matches(".*(\"rw|WRITE|APPEND).*");
    }

    /** The name is an argument, or else it is the {@code file} of {@code file.delete()}. */
    private void wrapName(Tree node, int index, String method) {
        List<? extends Tree> arguments = Syntax.arguments(node);
        if (!arguments.isEmpty()) {
            ExecutableElement callee = (ExecutableElement) outline.element(node);
            String type = callee.getParameters().get(index).asType().toString();
            // A Scanner that is given a String reads that very text.
            boolean isText = type.equals("java.lang.String") && outline.jdkCallee(node).equals("Scanner");
            if (NAME_TYPES.contains(type) && !isText) {
                edits.wrap(arguments.get(index), method);
            }
        } else if (Call.of(node) != null) {
            edits.wrap(Call.of(node).receiver, method);
        }
    }
}
