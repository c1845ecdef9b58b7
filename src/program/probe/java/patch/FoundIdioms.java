import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The nodes at which bfscope has seen an idiom, such as a pop in {@code q[head]}. See "Idioms" in docs/probes.md. */
final class FoundIdioms {
    private final Outline outline;
    /** The roles by where their subscript or name ends, as the compiler counts: in chars. */
    private final Map<Integer, String> roles = new HashMap<>();

    /** Each line of the listing has the bytes in the source up to the end of a subscript or a name, and its role. */
    FoundIdioms(Outline outline, List<String> listing) {
        this.outline = outline;
        byte[] source = outline.text.getBytes(StandardCharsets.UTF_8);
        for (String line : listing) {
            String[] words = line.split(" ");
            String before = new String(source, 0, Integer.parseInt(words[0]), StandardCharsets.UTF_8);
            roles.put(before.length(), words[1]);
        }
    }

    /** Whether the node is a {@code q[i]} or a {@code list.get(i)} that has one of these roles. */
    boolean is(Tree node, String... wanted) {
        return outline.isElement(node) && List.of(wanted).contains(roles.getOrDefault(outline.end(node), ""));
    }

    /** Whether the node is a variable or a field that has this role. */
    boolean isName(Tree node, String wanted) {
        boolean isVariable = node instanceof IdentifierTree || node instanceof MemberSelectTree;
        return isVariable && wanted.equals(roles.get(outline.end(node)));
    }

    /** The {@code q[tail]} of a target such as {@code q[tail][1]} or {@code q[tail].row} with such a role, or null. */
    Tree elementIn(Tree target, String... wanted) {
        if (target == null || is(target, wanted)) {
            return target;
        }
        if (target instanceof MemberSelectTree) {
            return elementIn(((MemberSelectTree) target).getExpression(), wanted);
        }
        return elementIn(Syntax.container(target), wanted);
    }
}
