import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;

/** The syntax tree of one of the learner's files, and plain questions about its nodes. */
final class Outline {
    /** From this version on, main need not be static or take arguments. */
    private static final int JAVA_WITH_SHORT_MAIN = 25;

    final String fileName;
    final String text;
    /** Every node that is in the source, each before those inside it. */
    final List<Tree> nodes = new ArrayList<>();
    private final Map<Tree, TreePath> paths = new HashMap<>();
    private final JavacTask task;
    private final Trees trees;
    private final CompilationUnitTree unit;

    Outline(JavacTask task, CompilationUnitTree unit) throws IOException {
        this.task = task;
        this.trees = Trees.instance(task);
        this.unit = unit;
        this.fileName = unit.getSourceFile().getName();
        this.text = unit.getSourceFile().getCharContent(true).toString();
        new TreePathScanner<Void, Void>() {
            @Override
            public Void scan(Tree tree, Void nothing) {
                if (tree != null) {
                    add(new TreePath(getCurrentPath(), tree));
                }
                return super.scan(tree, nothing);
            }
        }.scan(new TreePath(unit), null);
    }

    /** A node may be reached twice, as the type of {@code int x, y} is. One that the compiler made up has no end. */
    private void add(TreePath path) {
        Tree node = path.getLeaf();
        boolean isNew = paths.put(node, path) == null;
        if (isNew && end(node) > 0) {
            nodes.add(node);
        }
    }

    /** The class with a main method. Among several, a public one wins. */
    String mainClass() {
        String found = null;
        for (Tree node : nodes) {
            if (node instanceof MethodTree && isMain((ExecutableElement) element(node))) {
                TypeElement owner = (TypeElement) element(node).getEnclosingElement();
                if (found == null || owner.getModifiers().contains(Modifier.PUBLIC)) {
                    found = task.getElements().getBinaryName(owner).toString();
                }
            }
        }
        return found;
    }

    static boolean isMain(ExecutableElement method) {
        String signature = method.toString().replace("...", "[]");
        boolean classic = signature.equals("main(java.lang.String[])");
        if (Runtime.version().feature() >= JAVA_WITH_SHORT_MAIN) {
            return classic || signature.equals("main()");
        }
        return classic && method.getModifiers().contains(Modifier.STATIC);
    }

    int start(Tree tree) {
        return (int) trees.getSourcePositions().getStartPosition(unit, tree);
    }

    int end(Tree tree) {
        return (int) trees.getSourcePositions().getEndPosition(unit, tree);
    }

    long line(Tree tree) {
        return unit.getLineMap().getLineNumber(start(tree));
    }

    String spelling(Tree tree) {
        return text.substring(start(tree), end(tree)).replaceAll("\\s+", " ");
    }

    /** The name of a container in the events: its outermost variable, without {@code this.}. */
    String name(Tree container) {
        if (container instanceof VariableTree) {
            return ((VariableTree) container).getName().toString();
        }
        return spelling(Syntax.outermost(container)).replaceFirst("^this\\.", "");
    }

    Tree parent(Tree tree) {
        return paths.get(tree).getParentPath().getLeaf();
    }

    /** Whether it is the {@code a[x]} of {@code a[x][y]}. */
    boolean isSubscripted(Tree tree) {
        Tree parent = parent(tree);
        return parent instanceof ArrayAccessTree && ((ArrayAccessTree) parent).getExpression() == tree;
    }

    /** Whether it is an element of an array or of a list: {@code a[i]} or {@code list.get(i)}. */
    boolean isElement(Tree tree) {
        Tree container = Syntax.container(tree);
        return container != null && (tree instanceof ArrayAccessTree || isA(container, "List"));
    }

    boolean contains(Tree outer, Tree inner) {
        return start(outer) <= start(inner) && end(inner) <= end(outer);
    }

    /** The nearest node around this one that is of one of these kinds, or null. */
    Tree around(Tree tree, Tree.Kind... kinds) {
        for (Tree outer : paths.get(tree)) {
            if (List.of(kinds).contains(outer.getKind())) {
                return outer;
            }
        }
        return null;
    }

    Tree loopAround(Tree tree) {
        return around(tree, Tree.Kind.FOR_LOOP, Tree.Kind.ENHANCED_FOR_LOOP, Tree.Kind.WHILE_LOOP,
                Tree.Kind.DO_WHILE_LOOP);
    }

    /** What a return at this node would leave. */
    Tree functionAround(Tree tree) {
        return around(tree, Tree.Kind.METHOD, Tree.Kind.LAMBDA_EXPRESSION);
    }

    Element element(Tree tree) {
        return trees.getElement(paths.get(tree));
    }

    /** Null unless it is declared in this file. */
    Tree declaration(Element element) {
        Tree tree = element == null ? null : trees.getTree(element);
        return paths.containsKey(tree) ? tree : null;
    }

    /** Whether it is declared in a file beside this one. */
    boolean isNeighbours(Element element) {
        return element != null && trees.getTree(element) != null && declaration(element) == null;
    }

    /** What of the JDK's a node calls: "Files.lines" for a method, "FileReader" for a constructor, or else "". */
    String jdkCallee(Tree node) {
        if (!(node instanceof MethodInvocationTree || node instanceof NewClassTree)) {
            return "";
        }
        Element callee = element(node);
        Element owner = node instanceof NewClassTree
                ? element(((NewClassTree) node).getIdentifier())
                : callee.getEnclosingElement();
        if (!String.valueOf(owner).startsWith("java.")) {
            return "";
        }
        String name = owner.getSimpleName().toString();
        return callee.getKind() == ElementKind.CONSTRUCTOR ? name : name + "." + callee.getSimpleName();
    }

    TypeMirror type(Tree tree) {
        return trees.getTypeMirror(paths.get(tree));
    }

    /** Whether the value is of this type from java.util. */
    boolean isA(Tree tree, String name) {
        return isA(type(tree), name);
    }

    boolean isA(TypeMirror type, String name) {
        Types types = task.getTypes();
        TypeMirror wanted = task.getElements().getTypeElement("java.util." + name).asType();
        return type != null && type.getKind() == TypeKind.DECLARED && types.isSubtype(type, types.erasure(wanted));
    }

    /** Whether working it out twice does no harm. */
    boolean isPure(Tree tree) {
        Call call = Call.of(tree);
        if (call != null) {
            return call.is(1, "get") && (isA(call.receiver, "List") || isA(call.receiver, "Map"))
                    && isPure(call.receiver) && isPure(call.arguments.get(0));
        } else if (tree instanceof ArrayAccessTree) {
            return isPure(((ArrayAccessTree) tree).getExpression()) && isPure(((ArrayAccessTree) tree).getIndex());
        } else if (tree instanceof BinaryTree) {
            return isPure(((BinaryTree) tree).getLeftOperand()) && isPure(((BinaryTree) tree).getRightOperand());
        } else if (tree instanceof MemberSelectTree) {
            return isPure(((MemberSelectTree) tree).getExpression());
        } else if (tree instanceof ParenthesizedTree) {
            return isPure(((ParenthesizedTree) tree).getExpression());
        }
        return tree instanceof LiteralTree || (tree instanceof IdentifierTree && !tree.toString().equals("super"));
    }
}
