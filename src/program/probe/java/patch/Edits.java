import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Text to be put around nodes of one file. */
final class Edits {
    private final Outline outline;
    private final List<Edit> edits = new ArrayList<>();

    Edits(Outline outline) {
        this.outline = outline;
    }

    boolean isEmpty() {
        return edits.isEmpty();
    }

    /** Turns {@code tree} into {@code bfscope.method(arguments, tree)}. */
    void wrap(Tree tree, String method, Object... arguments) {
        StringBuilder opening = new StringBuilder(" bfscope.").append(method).append('(');
        for (Object argument : arguments) {
            opening.append(argument).append(", ");
        }
        enclose(tree, opening.toString(), ")");
    }

    void enclose(Tree tree, String opening, String closing) {
        edits.add(new Edit(outline.start(tree), outline.end(tree), opening, closing));
    }

    /** Of two edits around the same node, the later goes inside. */
    Source apply() {
        String[] inserted = new String[outline.text.length()];
        Arrays.fill(inserted, "");
        edits.sort((one, other) -> Integer.compare(other.end, one.end));
        for (Edit edit : edits) {
            inserted[edit.start] = inserted[edit.start].concat(edit.opening);
            inserted[edit.end] = edit.closing.concat(inserted[edit.end]);
        }
        StringBuilder patched = new StringBuilder();
        for (int i = 0; i < inserted.length; i++) {
            patched.append(inserted[i]).append(outline.text.charAt(i));
        }
        return new Source(outline.fileName, patched.toString());
    }

    private static final class Edit {
        final int start;
        final int end;
        final String opening;
        final String closing;

        Edit(int start, int end, String opening, String closing) {
            this.start = start;
            this.end = end;
            this.opening = opening;
            this.closing = closing;
        }
    }
}
