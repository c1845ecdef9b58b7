import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;

/** Which collections serve as queues. Other lists, such as a graph's edges, would drown them in events. */
final class Roles {
    /** The {@code next} of {@code level.addAll(next)} or of {@code level = new ArrayList<>(next)}. */
    final Set<Tree> levels = new HashSet<>();
    final Ends ends;
    private final Outline outline;
    /** Union-find over variables that may hold the same collection, as after {@code level = next}. */
    private final Map<Element, Element> aliases = new HashMap<>();
    private final List<Call> pushes = new ArrayList<>();
    private final List<Call> pops = new ArrayList<>();
    private final Set<Element> popped = new HashSet<>();
    private final Set<Element> searched = new HashSet<>();

    Roles(Outline outline, FoundIdioms idioms) {
        this.outline = outline;
        this.ends = new Ends(outline);
        findPushesAndPops();
        outline.nodes.forEach(this::findAliases);
        findPoppedAndSearched(idioms);
    }

    private void findPushesAndPops() {
        for (Tree node : outline.nodes) {
            Call call = Call.of(node);
            if (call != null && ends.pushedTo(call) != null) {
                pushes.add(call);
            } else if (call != null && ends.poppedFrom(call) != null) {
                pops.add(call);
            }
        }
    }

    private void findPoppedAndSearched(FoundIdioms idioms) {
        for (Tree node : outline.nodes) {
            Call call = Call.of(node);
            if (walkedBy(node) != null) {
                popped.add(variable(walkedBy(node)));
            } else if (call != null && (idioms.is(node, "pop") || ends.poppedFrom(call) != null)) {
                popped.add(variable(call.receiver));
            } else if (call != null && call.is(1, "contains", "indexOf")) {
                searched.add(variable(call.receiver));
            }
        }
    }

    private void findAliases(Tree node) {
        Call call = Call.of(node);
        if (Syntax.assigned(node) != null) {
            alias(Syntax.assignee(node), Syntax.assigned(node));
        } else if (node instanceof ReturnTree && ((ReturnTree) node).getExpression() != null) {
            alias(outline.around(node, Tree.Kind.METHOD), ((ReturnTree) node).getExpression());
        } else if (call != null && call.is(1, "addAll")) {
            findLevel(call.receiver, call.arguments.get(0));
        } else if (node instanceof MethodInvocationTree) {
            aliasArguments((MethodInvocationTree) node);
        }
    }

    private void aliasArguments(MethodInvocationTree call) {
        MethodTree method = (MethodTree) outline.declaration(outline.element(call));
        if (method == null) {
            return;
        }
        int count = Math.min(call.getArguments().size(), method.getParameters().size());
        for (int i = 0; i < count; i++) {
            alias(method.getParameters().get(i), call.getArguments().get(i));
        }
    }

    private void alias(Tree name, Tree value) {
        if (name == null || !outline.isA(value, "Collection")) {
            return;
        }
        if (value instanceof NewClassTree) {
            for (Tree copied : ((NewClassTree) value).getArguments()) {
                findLevel(name, copied);
            }
        } else if (outline.declaration(variable(value)) != null && variable(name) != variable(value)) {
            aliases.put(variable(name), variable(value));
        }
    }

    /** A copy takes over the next level if it is made once a level: in the loop that fills it, but not per pop. */
    private void findLevel(Tree copy, Tree source) {
        Tree loop = outline.loopAround(source);
        if (loop == null || !Syntax.isWhole(source) || !outline.isPure(source)) {
            return;
        }
        boolean isFilled = pushes.stream()
                .anyMatch(push -> outline.contains(loop, push.receiver) && isSame(push.receiver, source));
        boolean isScratch = pops.stream().anyMatch(pop -> isSame(pop.receiver, source)
                || (isSame(pop.receiver, copy) && outline.loopAround(pop.receiver) == loop));
        if (isFilled && !isScratch && outline.nodes.stream().anyMatch(node -> takesFrom(node, copy))) {
            levels.add(source);
            alias(copy, source);
        }
    }

    private boolean takesFrom(Tree node, Tree list) {
        if (node instanceof EnhancedForLoopTree) {
            return isSame(((EnhancedForLoopTree) node).getExpression(), list);
        }
        Call call = Call.of(node);
        return call != null && (call.is(1, "get") || ends.poppedFrom(call) != null) && isSame(call.receiver, list);
    }

    private boolean isSame(Tree one, Tree other) {
        return outline.element(one) != null && outline.element(one) == outline.element(other);
    }

    /** The variable that stands for a collection and all of its aliases. */
    private Element variable(Tree tree) {
        Element variable = outline.element(Syntax.outermost(tree));
        while (aliases.containsKey(variable)) {
            variable = aliases.get(variable);
        }
        return variable;
    }

    /** The list that a for-each walks, if that loop pushes to it or to the next level. */
    Tree walkedBy(Tree loop) {
        if (!(loop instanceof EnhancedForLoopTree)) {
            return null;
        }
        Tree list = ((EnhancedForLoopTree) loop).getExpression();
        if (!outline.isA(list, "Collection")) {
            return null;
        }
        for (Call push : pushes) {
            boolean fillsList = outline.contains(loop, push.receiver) && variable(push.receiver) == variable(list);
            if (fillsList && (Syntax.isWhole(push.receiver) || !Syntax.isWhole(list))) {
                return list;
            }
        }
        return null;
    }

    /** What putting an item in this collection is reported as, or null if it is not. */
    String operation(Tree collection, String end) {
        if (popped.contains(variable(collection))) {
            return "push-" + end;
        } else if (outline.isA(collection, "Set")) {
            return "add";
        } else if (!Syntax.isWhole(collection)) {
            return null;
        } else if (searched.contains(variable(collection))) {
            return "add";
        }
        return outline.isA(collection, "Queue") ? "push-" + end : null;
    }
}
