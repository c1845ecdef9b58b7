import com.sun.source.tree.Tree;
import java.util.List;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Patches the uses of what may be a graph, if its type has rows. See "Graphs" in docs/probes.md. */
final class Graphs {
    private final Outline outline;
    private final Sites sites;
    private final FoundIdioms idioms;

    Graphs(Outline outline, Sites sites, FoundIdioms idioms) {
        this.outline = outline;
        this.sites = sites;
        this.idioms = idioms;
    }

    void patch() {
        for (Tree node : outline.nodes) {
            if (idioms.isName(node, "graph-read") && hasRows(outline.type(node))) {
                sites.wrap(node, "readingRow", sites.add("graph", node, node));
            } else if (idioms.isName(node, "graph-change") && hasRows(outline.type(node))) {
                sites.wrap(node, "changingRow");
            }
        }
    }

    private boolean hasRows(TypeMirror type) {
        if (type != null && type.getKind() == TypeKind.ARRAY) {
            return isRow(((ArrayType) type).getComponentType());
        } else if (!outline.isA(type, "List") && !outline.isA(type, "Map")) {
            return false;
        }
        List<? extends TypeMirror> arguments = ((DeclaredType) type).getTypeArguments();
        return !arguments.isEmpty() && isRow(arguments.get(arguments.size() - 1));
    }

    private boolean isRow(TypeMirror type) {
        return type.getKind() == TypeKind.ARRAY || outline.isA(type, "Collection") || outline.isA(type, "Map");
    }
}
