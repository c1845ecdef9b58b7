import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.List;

/** Takes single nodes of the syntax tree apart, where that needs no types. */
final class Syntax {
    private Syntax() {}

    /** The arguments of a call or of a {@code new}. */
    static List<? extends Tree> arguments(Tree node) {
        return node instanceof NewClassTree
                ? ((NewClassTree) node).getArguments()
                : ((MethodInvocationTree) node).getArguments();
    }

    /** The {@code a} of {@code a[x][y]} or of {@code a.get(x)}. */
    static Tree outermost(Tree tree) {
        Tree container = container(tree);
        return container == null ? tree : outermost(container);
    }

    /** The {@code a[x]} of {@code a[x][y]} or of {@code a[x].get(y)}, or null if it is no element. */
    static Tree container(Tree tree) {
        Call call = Call.of(tree);
        if (call != null && call.is(1, "get")) {
            return call.receiver;
        }
        return tree instanceof ArrayAccessTree ? ((ArrayAccessTree) tree).getExpression() : null;
    }

    /** The {@code i} of an element {@code a[i]} or {@code a.get(i)}. */
    static ExpressionTree index(Tree element) {
        Call call = Call.of(element);
        return call != null ? call.arguments.get(0) : ((ArrayAccessTree) element).getIndex();
    }

    /** Whether it is a container of its own, and not one that is reached through a subscript or a get. */
    static boolean isWhole(Tree tree) {
        return tree == outermost(tree);
    }

    private static boolean isIncrement(Tree tree) {
        return tree.getKind() == Tree.Kind.PREFIX_INCREMENT || tree.getKind() == Tree.Kind.POSTFIX_INCREMENT;
    }

    private static boolean isDecrement(Tree tree) {
        return tree.getKind() == Tree.Kind.PREFIX_DECREMENT || tree.getKind() == Tree.Kind.POSTFIX_DECREMENT;
    }

    /** What an assignment, {@code ++} or {@code --} changes, or null. */
    static ExpressionTree target(Tree tree) {
        if (tree instanceof AssignmentTree) {
            return ((AssignmentTree) tree).getVariable();
        } else if (tree instanceof CompoundAssignmentTree) {
            return ((CompoundAssignmentTree) tree).getVariable();
        }
        return isIncrement(tree) || isDecrement(tree) ? ((UnaryTree) tree).getExpression() : null;
    }

    /** The value of {@code x = value}, with or without a declaration, or null. */
    static ExpressionTree assigned(Tree tree) {
        if (tree instanceof VariableTree) {
            return ((VariableTree) tree).getInitializer();
        }
        return tree instanceof AssignmentTree ? ((AssignmentTree) tree).getExpression() : null;
    }

    /** The variable that a node declares or changes, or null. */
    static Tree assignee(Tree tree) {
        return tree instanceof VariableTree ? tree : target(tree);
    }

    /** The {@code x} and {@code y} of {@code a[x][y]}. */
    static List<ExpressionTree> subscripts(Tree tree) {
        List<ExpressionTree> subscripts = new ArrayList<>();
        while (tree instanceof ArrayAccessTree) {
            ArrayAccessTree access = (ArrayAccessTree) tree;
            subscripts.add(0, access.getIndex());
            tree = access.getExpression();
        }
        return subscripts;
    }

    /** The {@code a} of {@code a[x][y]}. */
    static Tree array(Tree tree) {
        return tree instanceof ArrayAccessTree ? array(((ArrayAccessTree) tree).getExpression()) : tree;
    }

    /** The value of a number that is written out, or -1. */
    static int literal(Tree tree) {
        return tree.getKind() == Tree.Kind.INT_LITERAL ? (Integer) ((LiteralTree) tree).getValue() : -1;
    }
}
