import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import java.util.List;

/** A call such as {@code q.add(item)}, taken apart. */
final class Call {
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
        if (!(tree instanceof MethodInvocationTree)) {
            return null;
        }
        MethodInvocationTree call = (MethodInvocationTree) tree;
        if (!(call.getMethodSelect() instanceof MemberSelectTree)) {
            return null;
        }
        MemberSelectTree method = (MemberSelectTree) call.getMethodSelect();
        return new Call(method.getExpression(), method.getIdentifier(), call.getArguments());
    }

    /** Whether it has this many arguments, and one of these names. */
    boolean is(int argumentCount, String... names) {
        return arguments.size() == argumentCount && List.of(names).contains(name);
    }
}
