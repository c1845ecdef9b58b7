import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeKind;

/** Finds the variables that a popped item goes into, which label its values. */
final class Labels {
    /** An event has no more values than this. */
    private static final int MAX_VALUES = 32;

    private Labels() {}

    /** The name of the item's variable, or the x and y of {@code int x = item[0], y = item[1]}. */
    static List<String> of(Outline outline, Tree declaration) {
        if (!(declaration instanceof VariableTree) || outline.isA(declaration, "Collection")) {
            return List.of();
        }
        if (outline.type(declaration).getKind() == TypeKind.ARRAY) {
            return ofElements(outline, outline.element(declaration));
        }
        return List.of(outline.name(declaration));
    }

    /** An element that no variable is declared with is called by its index, as in "[2]". */
    private static List<String> ofElements(Outline outline, Element item) {
        List<String> labels = new ArrayList<>();
        for (Tree node : outline.nodes) {
            Tree value = Syntax.assigned(node);
            List<ExpressionTree> subscripts = Syntax.subscripts(value);
            if (subscripts.size() != 1 || outline.element(Syntax.array(value)) != item) {
                continue;
            }
            int index = Syntax.literal(subscripts.get(0));
            if (index < 0 || index >= MAX_VALUES) {
                continue;
            }

            while (labels.size() <= index) {
                labels.add("[" + labels.size() + "]");
            }
            if (node instanceof VariableTree && labels.get(index).startsWith("[")) {
                labels.set(index, outline.name(node));
            }
        }
        return labels;
    }
}
