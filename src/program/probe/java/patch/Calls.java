import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import java.util.List;
import javax.lang.model.element.VariableElement;

/** Patches the calls of a collection's methods and constructors. */
final class Calls {
    private final Outline outline;
    private final Sites sites;
    private final Roles roles;
    private final Writes writes;

    Calls(Outline outline, Sites sites, Roles roles, Writes writes) {
        this.outline = outline;
        this.sites = sites;
        this.roles = roles;
        this.writes = writes;
    }

    void patchCall(Tree node, Call call) {
        Tree container = call.receiver;
        Tree first = call.arguments.isEmpty() ? null : call.arguments.get(0);
        if (call.is(1, "forEach") && first instanceof MemberReferenceTree) {
            patchForEach(node, call.receiver, (MemberReferenceTree) first);
            return;
        }
        if (!outline.isPure(container)) {
            return;
        }

        String popEnd = roles.ends.poppedFrom(call);
        String pushEnd = roles.ends.pushedTo(call);
        boolean isMap = outline.isA(container, "Map");
        boolean isBits = outline.isA(container, "BitSet");
        if (popEnd != null) {
            sites.wrap(node, "pop", sites.addPop("pop-" + popEnd, node, container, outline.parent(node)), container);
        } else if (pushEnd != null) {
            patchPush(node, call, roles.operation(container, pushEnd));
        } else if (isBits && call.is(1, "set")) {
            sites.wrap(first, "push", sites.add("add", node, container), container);
        } else if (call.is(2, "set") && outline.isA(container, "List")) {
            writes.patchSet(node, call);
        } else if (call.is(0, "clear") && (isMap || isBits || outline.isA(container, "Collection"))) {
            sites.wrap(container, "reset", sites.add("reset", node, container), container);
        } else if (call.is(2, "fill") && String.valueOf(outline.element(container)).equals("java.util.Arrays")) {
            writes.patchFill(node, first);
        } else if (isMap) {
            patchPut(node, call);
        }
    }

    private void patchPut(Tree node, Call call) {
        Tree map = call.receiver;
        if (call.is(2, "put")) {
            sites.wrap(call.arguments.get(1), "put", sites.add("put", node, map), map);
        } else if (call.is(2, "putIfAbsent")) {
            sites.wrap(node, "putIfAbsent", sites.add("put", node, map), map);
            sites.wrap(call.arguments.get(1), "keep");
        } else if (call.is(3, "merge") || call.is(2, "compute", "computeIfPresent")) {
            sites.wrap(node, "merged", sites.add("put", node, map), map);
        } else if (call.is(2, "computeIfAbsent")) {
            sites.wrap(node, "computed", sites.add("put", node, map), map, "bfscope.Probe.entries(" + map + ")");
        } else {
            return;
        }
        sites.wrap(call.arguments.get(0), "keep");
    }

    private void patchPush(Tree node, Call call, String operation) {
        if (operation == null) {
            return;
        }
        int site = sites.add(operation, node, call.receiver);
        Tree item = call.arguments.get(call.arguments.size() - 1);
        if (call.is(1, "add") && outline.isA(call.receiver, "Set")) {
            sites.wrap(node, "added", site, call.receiver);
            sites.wrap(item, "keep");
        } else if (roles.levels.contains(item) && operation.startsWith("push")) {
            sites.wrap(item, "moveAll", site, call.receiver);
        } else {
            sites.wrap(item, call.is(1, "addAll") ? "pushAll" : "push", site, call.receiver);
        }
    }

    /** {@code items.forEach(q::add)} is reported as {@code q.addAll(items)} is. */
    private void patchForEach(Tree node, ExpressionTree items, MemberReferenceTree action) {
        ExpressionTree queue = action.getQualifierExpression();
        boolean isVariable = outline.element(queue) instanceof VariableElement && outline.isPure(queue);
        if (isVariable && outline.isA(queue, "Collection") && outline.isA(items, "Collection")) {
            String end = roles.ends.pushedTo(new Call(queue, action.getName(), List.of(items)));
            String operation = end == null ? null : roles.operation(queue, end);
            if (operation != null) {
                sites.wrap(items, "pushAll", sites.add(operation, node, queue), queue);
            }
        }
    }

    /** Patches a collection that is made with items in it. */
    void patchCopy(Tree variable, NewClassTree copy) {
        if (!outline.isA(copy, "Collection")) {
            return;
        }
        List<? extends Tree> arguments = copy.getArguments();
        boolean isCopy = arguments.size() == 1 && outline.isA(arguments.get(0), "Collection");
        if (!isCopy && !fillsItself(copy.getClassBody())) {
            return;
        }
        String operation = roles.operation(variable, "back");
        if (operation == null) {
            return;
        }

        int site = sites.add(operation, copy, variable);
        if (isCopy && operation.startsWith("push") && roles.levels.contains(arguments.get(0))) {
            sites.wrap(copy, "copied", site, arguments.get(0));
        } else {
            sites.wrap(copy, "made", site);
        }
    }

    /** Whether it has double braces around a bare {@code add(start)}, which has no receiver to report. */
    private boolean fillsItself(ClassTree body) {
        return body != null && outline.spelling(body).matches("\\{ ?\\{ ?(add|offer|push).*");
    }
}
