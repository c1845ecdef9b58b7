import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;

/** Finds arrays that serve as queues: written at one counter and read at another, which chases it. */
final class ArrayQueues {
    private static final Set<Tree.Kind> COMPARISONS = Set.of(Tree.Kind.LESS_THAN, Tree.Kind.LESS_THAN_EQUAL,
            Tree.Kind.GREATER_THAN, Tree.Kind.GREATER_THAN_EQUAL, Tree.Kind.EQUAL_TO, Tree.Kind.NOT_EQUAL_TO);

    /** The {@code q[head]} nodes. */
    final Set<Tree> pops = new HashSet<>();
    private final Outline outline;
    private final Set<Element> counters = new HashSet<>();
    /** Counters that do not simply drive a for loop. */
    private final Set<Element> tails = new HashSet<>();
    private final Set<List<Element>> compared = new HashSet<>();
    private final Map<Element, Element> tailOf = new HashMap<>();
    private final Map<Element, Integer> lastColumn = new HashMap<>();
    private final Set<Element> queues = new HashSet<>();

    ArrayQueues(Outline outline) {
        this.outline = outline;
        for (Tree node : outline.nodes) {
            findCounters(node);
        }
        for (Tree node : outline.nodes) {
            findTail(Syntax.target(node));
        }
        for (Tree node : outline.nodes) {
            findPop(node);
        }
    }

    private void findPop(Tree node) {
        List<ExpressionTree> subscripts = Syntax.subscripts(node);
        if (subscripts.size() != 1 || isWritten(node)) {
            return;
        }
        Element array = array(node);
        if (chases(counter(subscripts.get(0)), tailOf.get(array), array)) {
            pops.add(node);
            queues.add(array);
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
        if (addsOne(node)) {
            Element counter = counter(Syntax.target(node));
            counters.add(counter);
            if (!(outline.parent(outline.parent(node)) instanceof ForLoopTree)) {
                tails.add(counter);
            }
        } else if (COMPARISONS.contains(node.getKind())) {
            Element left = counter(((BinaryTree) node).getLeftOperand());
            Element right = counter(((BinaryTree) node).getRightOperand());
            if (left != null && right != null && left != right) {
                compared.add(List.of(left, right));
                compared.add(List.of(right, left));
            }
        }
    }

    /** Whether it is {@code i++}, {@code i += 1} or {@code i = (i + 1) % n}. */
    private static boolean addsOne(Tree node) {
        Tree target = Syntax.target(node);
        if (target == null) {
            return false;
        }
        String step = node.toString();
        return Syntax.isIncrement(node) || step.endsWith(" += 1")
                || step.startsWith(target + " = (" + target + " + 1) %");
    }

    private void findTail(Tree cell) {
        List<ExpressionTree> subscripts = Syntax.subscripts(cell);
        if (subscripts.isEmpty() || !tails.contains(counter(subscripts.get(0)))) {
            return;
        }
        if (subscripts.size() == 1 || (subscripts.size() == 2 && column(cell) >= 0)) {
            tailOf.put(array(cell), counter(subscripts.get(0)));
            lastColumn.merge(array(cell), column(cell), Math::max);
        }
    }

    private boolean isWritten(Tree cell) {
        Tree parent = outline.parent(cell);
        return outline.isSubscripted(cell) ? isWritten(parent) : Syntax.target(parent) == cell;
    }

    /** The {@code i} of {@code i}, {@code i++} or {@code i++ % n}, or null. */
    private Element counter(Tree index) {
        if (index.getKind() == Tree.Kind.REMAINDER) {
            return counter(((BinaryTree) index).getLeftOperand());
        } else if (Syntax.isIncrement(index)) {
            return counter(Syntax.target(index));
        }
        return index instanceof IdentifierTree || index instanceof MemberSelectTree ? outline.element(index) : null;
    }

    private Element array(Tree cell) {
        return outline.element(Syntax.array(cell));
    }

    /** The 1 of {@code q[tail][1]}, or -1 if no column is written out. */
    private static int column(Tree cell) {
        List<ExpressionTree> subscripts = Syntax.subscripts(cell);
        return subscripts.size() == 2 ? Syntax.literal(subscripts.get(1)) : -1;
    }

    boolean isQueue(Tree cell) {
        return queues.contains(array(cell));
    }

    /** {@code q[head] = null} only lets go of an item, where {@code q[tail++] = null} pushes a sentinel. */
    boolean isErased(Tree cell, Tree value) {
        return value != null && value.getKind() == Tree.Kind.NULL_LITERAL
                && counter(Syntax.subscripts(cell).get(0)) != tailOf.get(array(cell));
    }

    /** An item that is written as {@code q[tail][0]} and {@code q[tail][1]} is whole after its last column. */
    boolean completesItem(Tree cell) {
        return Syntax.subscripts(cell).size() == 1 || column(cell) == lastColumn.get(array(cell));
    }
}
