import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;

/** Patches the writes to an array, also by way of a name for a row or of an element's field. */
final class Writes {
    private final Outline outline;
    private final Sites sites;
    private final ArrayQueues arrayQueues;
    /** For an array of objects, the field that stands for a whole element. */
    private final Map<Element, Element> marks = new HashMap<>();

    Writes(Outline outline, Sites sites, ArrayQueues arrayQueues) {
        this.outline = outline;
        this.sites = sites;
        this.arrayQueues = arrayQueues;
    }

    void patchWrite(Tree node, Tree cell) {
        Tree array = Syntax.array(cell);
        List<ExpressionTree> subscripts = Syntax.subscripts(cell);
        if (!outline.isPure(array) || isSetUp(node, cell)) {
            return;
        }
        if (arrayQueues.isQueue(cell)) {
            patchPush(node, cell);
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

    /** {@code q[tail++] = item}. */
    private void patchPush(Tree node, Tree cell) {
        if (arrayQueues.completesItem(cell) && !arrayQueues.isErased(cell, Syntax.assigned(node))) {
            Tree queue = Syntax.array(cell);
            sites.keepPrimitive(node);
            sites.wrap(node, "stored", sites.add("push-back", node, queue), queue);
            sites.wrap(Syntax.subscripts(cell).get(0), "at");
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
        if (!isSimple || arrayQueues.isQueue(row) || !(outline.parent(variable) instanceof BlockTree)) {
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

    /** Whether it is the {@code nodes[v].seen} of an array: the first field that is set and also tested. */
    boolean isMark(Tree target) {
        Tree cell = target instanceof MemberSelectTree ? ((MemberSelectTree) target).getExpression() : null;
        if (!(cell instanceof ArrayAccessTree) || !outline.isPure(cell) || arrayQueues.isQueue(cell)) {
            return false;
        }
        Element field = outline.element(target);
        if (!isTested(field)) {
            return false;
        }
        Element array = outline.element(Syntax.array(cell));
        marks.putIfAbsent(array, field);
        return marks.get(array) == field;
    }

    /** Whether the condition of an if names this field. */
    private boolean isTested(Element field) {
        for (Tree node : outline.nodes) {
            IfTree branch = (IfTree) outline.around(node, Tree.Kind.IF);
            if (branch != null && outline.contains(branch.getCondition(), node) && outline.element(node) == field) {
                return true;
            }
        }
        return false;
    }

    void patchMark(Tree node, MemberSelectTree field) {
        sites.keepPrimitive(node);
        Tree cell = field.getExpression();
        wrapWrite(node, "marked", Syntax.array(cell), null, Syntax.subscripts(cell));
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
        return !arrayQueues.isQueue(cell) && Syntax.subscripts(cell).size() == 1;
    }
}
