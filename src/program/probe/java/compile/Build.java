import com.sun.source.tree.ExpressionTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import javax.tools.ToolProvider;

/**
 * Compiles a copy of the learner's program, with calls to Judge wrapped around the names of the files that it opens,
 * and calls to Probe around what it does to its containers. Text is only ever inserted, and never a line break, so
 * every line keeps its number.
 *
 * <pre>java Build.java SOURCE SHOWN_NAME OUT_FOLDER probe|plain</pre>
 *
 * <p>The probe's files, Judge.java and idioms.txt lie in the working folder. Before version 22, Java runs only one
 * file from source, so src/program/run/build/java.rs joins this folder and ../patch into one. That is why they have no
 * package.
 */
final class Build {
    static final int COMPILE_ERROR = 1;
    private static final int NO_MAIN = 3;
    private static final int NO_COMPILER = 4;
    private static final List<String> PROBE_FILES = List.of("Board.java", "Cells.java", "Containers.java",
            "Events.java", "Graph.java", "Item.java", "Known.java", "Looks.java", "Nodes.java", "Printed.java",
            "Probe.java", "Report.java", "Rows.java", "Runner.java", "Site.java", "Subscripts.java", "Traces.java");

    private Build() {}

    public static void main(String[] args) throws IOException {
        if (ToolProvider.getSystemJavaCompiler() == null) {
            System.exit(NO_COMPILER);
        }
        Source source = new Source(args[1], Files.readString(Path.of(args[0])));
        Path out = Files.createDirectories(Path.of(args[2]));
        if (args[3].equals("probe")) {
            buildWatched(source, out);
        } else {
            Compilation original = check(source);
            String mainClass = mainClass(original);
            compilePlain(original).save(out, mainClass);
        }
    }

    private static void buildWatched(Source source, Path out) throws IOException {
        // Probe is the same for every program, so another core can compile it meanwhile.
        CompletableFuture<Void> probe = CompletableFuture.runAsync(() -> compileProbe(out));
        Compilation original = check(source);
        String mainClass = mainClass(original);

        List<String> sites = new ArrayList<>();
        Compilation patched = compileWatched(original, sites, out, probe);
        probe.join();
        if (patched != null) {
            patched.save(out, mainClass);
            writeSites(out, mainClass, source, sites);
        } else {
            compilePlain(original).save(out, mainClass);
            writeSites(out, mainClass, source, List.of("unwatched"));
        }
    }

    /** Writes what Runner needs to know of the program. */
    private static void writeSites(Path out, String mainClass, Source source, List<String> sites) throws IOException {
        List<String> lines = new ArrayList<>(List.of(mainClass, source.name));
        lines.addAll(sites);
        if (source.text.contains("synchronized")) {
            lines.add("synchronized");
        }
        Files.write(out.resolve("sites.txt"), lines);
    }

    private static void compileProbe(Path out) {
        // Otherwise each + of strings is linked at its first use, which takes memory that a crash may not have left.
        String concatenation = "-XDstringConcat=inline";
        List<String> arguments = new ArrayList<>(PROBE_FILES);
        arguments.addAll(List.of("-proc:none", concatenation, "-cp", out.toString(), "-d", out.toString()));
        ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(new String[0]));
    }

    /** The program as it is written, with its types worked out. Exits if it does not compile. */
    private static Compilation check(Source source) throws IOException {
        Compilation alone = new Compilation(List.of(source), List.of(), null);
        ExpressionTree packageName = alone.task.parse().iterator().next().getPackageName();
        alone.exitOnErrors();
        // A judge's Solution often leaves out its imports, so this comes before the errors that those would cause.
        if (!source.text.matches("(?s).*\\bmain\\s*\\(.*")) {
            System.exit(NO_MAIN);
        }
        // The files beside it may be anybody's, so they are looked at only if it cannot do without them.
        if (alone.analyze()) {
            return alone;
        }
        Compilation helped = analyzeWithNeighbours(source, Objects.toString(packageName, ""));
        helped.exitOnErrors();
        return helped;
    }

    /** A neighbour that is named like a class of the JDK is used only if the program has fewer errors with it. */
    private static Compilation analyzeWithNeighbours(Source source, String packageName) throws IOException {
        Neighbours neighbours = new Neighbours(packageName);
        Compilation withoutNamesakes = new Compilation(List.of(source), List.of(), neighbours);
        if (withoutNamesakes.analyze() || !neighbours.hidNamesake) {
            return withoutNamesakes;
        }

        neighbours.showsNamesakes = true;
        Compilation withNamesakes = new Compilation(List.of(source), List.of(), neighbours);
        withNamesakes.analyze();
        boolean hasFewerErrors = withNamesakes.errors.size() < withoutNamesakes.errors.size();
        return hasFewerErrors && withNamesakes.blamesOnly(source) ? withNamesakes : withoutNamesakes;
    }

    private static String mainClass(Compilation original) {
        String mainClass = original.outlines.get(0).mainClass();
        if (mainClass == null) {
            System.exit(NO_MAIN);
        }
        return mainClass;
    }

    /** Null if the probe does not fit. Only the first file is watched, since an event tells a line but no file. */
    private static Compilation compileWatched(Compilation original, List<String> sites, Path out,
            CompletableFuture<Void> probe) throws IOException {
        try {
            List<Edits> edits = patchOpenings(original);
            List<Source> sources = judgeIfCalled(edits);
            Outline outline = original.outlines.get(0);
            FoundIdioms idioms = new FoundIdioms(outline, Files.readAllLines(Path.of("idioms.txt")));
            new Patcher(outline, idioms, edits.get(0), sites).patch();
            for (Edits file : edits) {
                sources.add(file.apply());
            }
            probe.join();
            Compilation patched = new Compilation(sources, List.of(out.toFile()), null);
            return patched.generate() ? patched : null;
        } catch (RuntimeException unforeseen) {
            return null;
        }
    }

    private static Compilation compilePlain(Compilation original) throws IOException {
        List<Edits> edits = patchOpenings(original);
        List<Source> sources = judgeIfCalled(edits);
        Compilation plain = original;
        if (!sources.isEmpty()) {
            for (Edits file : edits) {
                sources.add(file.apply());
            }
            plain = new Compilation(sources, List.of(), null);
        }
        plain.generate();
        plain.exitOnErrors();
        return plain;
    }

    /** For each file, the edits that send its openings of files through Judge. */
    private static List<Edits> patchOpenings(Compilation original) {
        List<Edits> edits = new ArrayList<>();
        for (Outline outline : original.outlines) {
            edits.add(new Openings(outline).patch());
        }
        return edits;
    }

    /** Most outlines open no file, and need not wait for Judge to compile. */
    private static List<Source> judgeIfCalled(List<Edits> edits) throws IOException {
        List<Source> sources = new ArrayList<>();
        if (!edits.stream().allMatch(Edits::isEmpty)) {
            sources.add(new Source("Judge.java", Files.readString(Path.of("Judge.java"))));
        }
        return sources;
    }
}
