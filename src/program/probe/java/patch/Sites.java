import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.List;

/** Numbers the sites of one file, and wraps the calls to Probe around its nodes. Probe shows what each looks like. */
final class Sites {
    /** Each node at which a pop is reported. */
    final List<Tree> pops = new ArrayList<>();
    private final Outline outline;
    private final Edits edits;
    /** A line for each site: the operation, the line, the name, "whole" or "part", and the labels, with tabs. */
    private final List<String> lines;

    Sites(Outline outline, Edits edits, List<String> lines) {
        this.outline = outline;
        this.edits = edits;
        this.lines = lines;
    }

    int add(String operation, Tree at, Tree container) {
        return add(operation, at, container, List.of());
    }

    /** Adds a site on the line of the node {@code at}, and returns its number. */
    int add(String operation, Tree at, Tree container, List<String> labels) {
        List<String> words = new ArrayList<>();
        words.add(operation);
        words.add(Long.toString(outline.line(at)));
        words.add(outline.name(container));
        words.add(Syntax.isWhole(container) ? "whole" : "part");
        words.addAll(labels);
        lines.add(String.join("\t", words));

        if (operation.startsWith("pop")) {
            pops.add(at);
        }
        return lines.size() - 1;
    }

    /** Adds the site of a pop, whose labels come from the variable that the item goes into, if it is one. */
    int addPop(String operation, Tree at, Tree queue, Tree variable) {
        return add(operation, at, queue, Labels.of(outline, variable));
    }

    /** Turns {@code tree} into {@code Probe.method(arguments, tree)}. */
    void wrap(Tree tree, String method, Object... arguments) {
        edits.wrap(tree, "Probe." + method, arguments);
    }

    /** Probe hands back an Integer for an int, and == would then mean something else. So this casts it back. */
    void keepPrimitive(Tree node) {
        Tree parent = outline.parent(node);
        boolean mayBeUnused = parent instanceof ExpressionStatementTree || parent instanceof LambdaExpressionTree;
        if (!mayBeUnused && outline.type(node).getKind().isPrimitive()) {
            edits.enclose(node, "((" + outline.type(node) + ") ", ")");
        }
    }
}
