import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import java.util.List;
import javax.lang.model.element.ExecutableElement;

/** Walks the syntax tree, and wraps each use of a container in a call to Probe. */
final class Patcher {
    /** In {@code new Thread(group, task, name, stackSize)}. */
    private static final int STACK_SIZE_ARGUMENT = 3;

    private final Outline outline;
    private final Edits edits;
    private final Sites sites;
    private final Roles roles;
    private final FoundIdioms idioms;
    private final Calls calls;
    private final Writes writes;

    Patcher(Outline outline, FoundIdioms idioms, Edits edits, List<String> siteLines) {
        this.outline = outline;
        this.edits = edits;
        this.sites = new Sites(outline, edits, siteLines);
        this.idioms = idioms;
        this.roles = new Roles(outline, idioms);
        this.writes = new Writes(outline, sites, idioms);
        this.calls = new Calls(outline, sites, roles, writes);
    }

    void patch() {
        for (Tree node : outline.nodes) {
            patchRuntime(node);
            patchContainer(node);
        }
        for (Tree node : outline.nodes) {
            if (node instanceof ReturnTree && leavesEarly(node)) {
                edits.enclose(node, "{ bfscope.Probe.leaving(" + outline.line(node) + "); ", " }");
            }
        }
        new Boards(outline, sites).patch();
        new Graphs(outline, sites, idioms).patch();
    }

    private void patchContainer(Tree node) {
        Tree level = roles.walkedBy(node);
        Call call = Call.of(node);
        Tree target = Syntax.target(node);
        Tree tail = idioms.elementIn(target, "push", "last-field");
        if (level != null) {
            Tree item = ((EnhancedForLoopTree) node).getVariable();
            sites.wrap(level, "each", sites.addPop("pop-next", node, level, item));
        } else if (idioms.is(node, "pop")) {
            patchHead(node);
        } else if (call != null) {
            calls.patchCall(node, call);
        } else if (tail != null) {
            writes.patchPush(node, tail);
        } else if (target instanceof ArrayAccessTree) {
            writes.patchWrite(node, target);
        } else if (target instanceof MemberSelectTree && idioms.elementIn(target, "mark") != null) {
            writes.patchMark(node, (MemberSelectTree) target);
        } else if (Syntax.assigned(node) instanceof NewClassTree) {
            calls.patchCopy(Syntax.assignee(node), (NewClassTree) Syntax.assigned(node));
        }
    }

    /** {@code q[head]} or {@code q.get(head)}. */
    private void patchHead(Tree node) {
        Tree queue = Syntax.container(node);
        if (outline.isPure(queue)) {
            sites.wrap(Syntax.index(node), "head", sites.addPop("pop-next", node, queue, outline.parent(node)), queue);
        }
    }

    /** The calls to the JDK that end a run, or would make a watched one end unlike a plain one. */
    private void patchRuntime(Tree node) {
        String callee = outline.jdkCallee(node);
        if (callee.equals("Thread") && Syntax.arguments(node).size() > STACK_SIZE_ARGUMENT) {
            sites.wrap(Syntax.arguments(node).get(STACK_SIZE_ARGUMENT), "stackSize");
        } else if (callee.equals("Runtime.halt")) {
            sites.wrap(Syntax.arguments(node).get(0), "halting", outline.line(node));
        } else if (callee.equals("System.exit") || callee.equals("Runtime.exit")) {
            sites.wrap(Syntax.arguments(node).get(0), "exiting", outline.line(node));
        }
    }

    /** Whether this return may be the reason why nothing was popped. */
    private boolean leavesEarly(Tree node) {
        Tree function = outline.functionAround(node);
        for (Tree pop : sites.pops) {
            if (outline.end(node) <= outline.start(pop) && outline.functionAround(pop) == function) {
                return true;
            }
        }
        if (!(function instanceof MethodTree) || !Outline.isMain((ExecutableElement) outline.element(function))) {
            return false;
        }
        List<? extends Tree> statements = ((MethodTree) function).getBody().getStatements();
        return node != statements.get(statements.size() - 1);
    }
}
