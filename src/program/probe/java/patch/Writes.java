import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;

/** Patches the writes to an array, also by way of a name for a row or of an element's field. */
final class Writes {
    private final Outline outline;
    private final Sites sites;
    private final FoundIdioms idioms;

    Writes(Outline outline, Sites sites, FoundIdioms idioms) {
        this.outline = outline;
        this.sites = sites;
        this.idioms = idioms;
    }

    void patchWrite(Tree node, Tree cell) {
        Tree array = Syntax.array(cell);
        List<ExpressionTree> subscripts = Syntax.subscripts(cell);
        if (!outline.isPure(array) || isSetUp(node, cell) || idioms.elementIn(cell, "silent") != null) {
            return;
        }

        sites.keepPrimitive(node);
        ArrayAccessTree row = rowNamed(array);
        if (row == null) {
            wrapWrite(node, "wrote", array, null, subscripts);
        } else {
            wrapWrite(node, "wrote", row.getExpression(), row.getIndex(), subscripts);
        }
    }

    /** {@code q[tail++] = item}, or the last field of an item. {@code tail} is the element of the queue. */
    void patchPush(Tree node, Tree tail) {
        Tree queue = Syntax.container(tail);
        if (outline.isPure(queue)) {
            sites.keepPrimitive(node);
            sites.wrap(node, "stored", sites.add("push-back", node, queue), queue);
            sites.wrap(Syntax.index(tail), "at");
        }
    }

    /** {@code Arrays.fill(filled, value)}, which resets the whole array that this is a part of. */
    void patchFill(Tree node, Tree filled) {
        if (outline.isPure(Syntax.array(filled))) {
            Tree array = wholeOf(Syntax.array(filled));
            sites.wrap(filled, "reset", sites.add("reset", node, array), array);
        }
    }

    /** The {@code a} of {@code for (int[] row : a)}, given the {@code row}. Any other array is its own whole. */
    private Tree wholeOf(Tree array) {
        Tree variable = outline.declaration(outline.element(array));
        if (variable != null && outline.parent(variable) instanceof EnhancedForLoopTree) {
            Tree rows = Syntax.array(((EnhancedForLoopTree) outline.parent(variable)).getExpression());
            if (outline.type(rows).getKind() == TypeKind.ARRAY && outline.isPure(rows)) {
                return wholeOf(rows);
            }
        }
        return array;
    }

    /** The {@code a[x]} of {@code int[] row = a[x]}, if that still spells the row wherever it is used; or null. */
    private ArrayAccessTree rowNamed(Tree use) {
        Tree variable = isLocal(use) ? outline.declaration(outline.element(use)) : null;
        if (!(Syntax.assigned(variable) instanceof ArrayAccessTree)
                || outline.functionAround(variable) != outline.functionAround(use)) {
            return null;
        }
        ArrayAccessTree row = (ArrayAccessTree) Syntax.assigned(variable);
        boolean isSimple = row.getExpression() instanceof IdentifierTree && isLocal(row.getIndex());
        if (!isSimple || idioms.is(row, "pop") || !(outline.parent(variable) instanceof BlockTree)) {
            return null;
        }
        List<String> names = List.of(outline.name(use), outline.name(row), outline.name(row.getIndex()));
        return isChangedAfter(variable, names) ? null : row;
    }

    /** Whether one of these names gets another meaning in the scope of a variable. */
    private boolean isChangedAfter(Tree variable, List<String> names) {
        for (Tree node : outline.nodes) {
            Tree changed = Syntax.assignee(node);
            boolean isInScope = changed != null && outline.start(node) >= outline.end(variable)
                    && outline.contains(outline.parent(variable), node);
            if (!isInScope || !names.contains(outline.name(changed))) {
                continue;
            }
            // A write to a cell does no harm, unless that cell is a row.
            if (!(changed instanceof ArrayAccessTree) || outline.type(changed) instanceof ArrayType) {
                return true;
            }
        }
        return false;
    }

    private boolean isLocal(Tree tree) {
        return tree instanceof IdentifierTree && !outline.element(tree).getKind().isField();
    }

    /** {@code seen.get(x).set(y, true)}. */
    void patchSet(Tree node, Call call) {
        List<ExpressionTree> subscripts = new ArrayList<>(call.arguments.subList(0, 1));
        Tree list = call.receiver;
        Call row = Call.of(list);
        while (row != null && outline.isA(row.receiver, "List")) {
            subscripts.add(0, row.arguments.get(0));
            list = row.receiver;
            row = Call.of(list);
        }
        if (Syntax.isWhole(list)) {
            wrapWrite(node, "wrote", list, null, subscripts);
        }
    }

    /** {@code nodes[v].seen = true} or {@code nodes.get(v).seen = true}. */
    void patchMark(Tree node, MemberSelectTree field) {
        if (!outline.isPure(field)) {
            return;
        }
        List<ExpressionTree> subscripts = new ArrayList<>();
        Tree array = field.getExpression();
        while (outline.isElement(array)) {
            subscripts.add(0, Syntax.index(array));
            array = Syntax.container(array);
        }
        if (Syntax.isWhole(array)) {
            sites.keepPrimitive(node);
            wrapWrite(node, "marked", array, null, subscripts);
        }
    }

    /** The row, unless it is null, is a first subscript that the write itself does not spell. */
    private void wrapWrite(Tree node, String method, Tree array, Tree row, List<ExpressionTree> subscripts) {
        List<String> labels = new ArrayList<>();
        if (row != null) {
            labels.add(outline.spelling(row));
        }
        for (Tree subscript : subscripts) {
            labels.add(outline.spelling(subscript));
        }

        int site = sites.add("write", node, array, labels);
        int rank = labels.size();
        String writing = "bfscope.Probe.writing(" + site + ", " + rank + ", " + array + ")";
        sites.wrap(node, method, site, rank, method.equals("wrote") ? writing : array);
        for (Tree subscript : subscripts) {
            if (row != null && subscript == subscripts.get(0)) {
                sites.wrap(subscript, "at", row);
            } else {
                sites.wrap(subscript, "at");
            }
        }
    }

    /** {@code board[i] = line.toCharArray()} and {@code edges[i] = new ArrayList<>()} only build a container. */
    private boolean isSetUp(Tree node, Tree cell) {
        Tree value = Syntax.assigned(node);
        if (outline.type(cell).getKind() != TypeKind.ARRAY) {
            return outline.isA(cell, "Collection");
        }
        if (value instanceof NewArrayTree) {
            return ((NewArrayTree) value).getInitializers() == null;
        }
        return Syntax.subscripts(cell).size() == 1;
    }
}
