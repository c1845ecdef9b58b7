import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import javax.lang.model.element.Element;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Tells which end of a queue a call pushes to or pops from: "front" or "back", as the events spell it. */
final class Ends {
    private final Outline outline;

    Ends(Outline outline) {
        this.outline = outline;
    }

    /** The end that a call pushes to, or null. */
    String pushedTo(Call call) {
        if (!outline.isA(call.receiver, "Collection")) {
            return call.is(1, "enqueue", "enQueue", "add", "offer", "push") && isLinked(call) ? "back" : null;
        } else if (call.is(1, "push")) {
            return outline.isA(call.receiver, "Stack") ? "back" : "front";
        } else if (call.is(1, "add", "offer", "addLast", "offerLast", "addElement", "addAll")) {
            return "back";
        }
        boolean atZero = call.is(2, "add") && Syntax.literal(call.arguments.get(0)) == 0;
        return atZero || call.is(1, "addFirst", "offerFirst") ? "front" : null;
    }

    /** The end that a call pops from, or null. */
    String poppedFrom(Call call) {
        if (!outline.isA(call.receiver, "Collection")) {
            return call.is(0, "dequeue", "deQueue", "remove", "poll", "pop") && isLinked(call) ? "front" : null;
        } else if (call.is(0, "pop")) {
            return outline.isA(call.receiver, "Stack") ? "back" : "front";
        } else if (call.is(0, "poll", "remove", "pollFirst", "removeFirst")) {
            return "front";
        } else if (call.is(1, "remove") && outline.isA(call.receiver, "List")) {
            Tree index = call.arguments.get(0);
            if (index.toString().equals(call.receiver + ".size() - 1")) {
                return "back";
            }
            return Syntax.literal(index) == 0 ? "front" : null;
        }
        return call.is(0, "pollLast", "removeLast") ? "back" : null;
    }

    /** Whether it is a call on the learner's own queue class, with nothing inside that is watched instead. */
    private boolean isLinked(Call call) {
        TypeMirror type = outline.type(call.receiver);
        Element owner = type instanceof DeclaredType ? ((DeclaredType) type).asElement() : null;
        Tree body = outline.declaration(owner);
        boolean isOutside = body instanceof ClassTree
                ? !outline.contains(body, call.receiver)
                : outline.isNeighbours(owner);
        if (!isOutside) {
            return false;
        }

        boolean isCalledQueue = owner.getSimpleName().toString().matches("(?i).*(q|que|queue)");
        boolean isStaticCall = outline.element(call.receiver) == owner;
        if (!isCalledQueue || isStaticCall) {
            return false;
        }

        Tree method = outline.parent(call.receiver);
        boolean givesNothing = call.arguments.isEmpty()
                && outline.type(outline.parent(method)).getKind() == TypeKind.VOID;
        return !givesNothing && (body == null || !holdsContainer((ClassTree) body));
    }

    private boolean holdsContainer(ClassTree body) {
        return body.getMembers().stream().filter(VariableTree.class::isInstance)
                .anyMatch(field -> outline.type(field) instanceof ArrayType || outline.isA(field, "Collection"));
    }
}
