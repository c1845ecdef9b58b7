import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.type.TypeMirror;

/** Patches the reads of the arrays that the loop of a search only reads. See "Boards" in docs/probes.md. */
final class Boards {
    /** A board has rows and columns, and perhaps floors. */
    private static final Set<Integer> BOARD_RANKS = Set.of(2, 3);

    private final Outline outline;
    private final Sites sites;

    Boards(Outline outline, Sites sites) {
        this.outline = outline;
        this.sites = sites;
    }

    /** Call this once all the pops have their sites. */
    void patch() {
        Set<Tree> reads = new LinkedHashSet<>();
        for (Tree pop : sites.pops) {
            Tree loop = outline.loopAround(pop);
            if (loop != null) {
                reads.addAll(readsIn(loop));
            }
        }
        for (Tree cell : reads) {
            Tree board = Syntax.array(cell);
            sites.wrap(board, "reading", sites.add("read", cell, board), rankOf(cell));
        }
    }

    /** Each {@code board[x][y]} in a loop, unless the loop also writes to it or takes a row. */
    private List<Tree> readsIn(Tree loop) {
        List<Tree> uses = new ArrayList<>();
        Set<String> usedOtherwise = new HashSet<>();
        for (Tree node : outline.nodes) {
            if (outline.contains(loop, node) && isComputedUse(node)) {
                uses.add(node);
                if (!readsCell(node)) {
                    usedOtherwise.add(outline.name(node));
                }
            }
        }
        uses.removeIf(use -> usedOtherwise.contains(outline.name(use)));
        return uses;
    }

    /** Whether this is an array with all of its subscripts, and each of them is computed. */
    private boolean isComputedUse(Tree node) {
        if (!(node instanceof ArrayAccessTree) || outline.isSubscripted(node)) {
            return false;
        }
        return Syntax.subscripts(node).stream().allMatch(subscript -> Syntax.literal(subscript) < 0);
    }

    /** The {@code charAt(y)} of {@code rows[x].charAt(y)} counts as a subscript. */
    private int rankOf(Tree use) {
        Tree parent = outline.parent(use);
        boolean takesChar = parent instanceof MemberSelectTree
                && ((MemberSelectTree) parent).getIdentifier().contentEquals("charAt");
        return Syntax.subscripts(use).size() + (takesChar ? 1 : 0);
    }

    private boolean readsCell(Tree use) {
        TypeMirror type = outline.type(use);
        boolean isPlain = type.getKind().isPrimitive() || type.toString().equals("java.lang.String");
        boolean isWritten = Syntax.target(outline.parent(use)) == use;
        return BOARD_RANKS.contains(rankOf(use)) && isPlain && !isWritten;
    }
}
